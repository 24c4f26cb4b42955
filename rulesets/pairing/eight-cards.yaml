name: Eight Cards
aliases: [Acht Karten]
description: >
  Pair eight open cards to make eleven, and throw out court cards alone. Twice in the game you may
  turn up a ninth card to get going again.
source: PySolFC, but the gaps that a pair leaves are filled in table order
extends: thirteens
tableau: {count: 8, grid: {columns: 4}}
reserve: {}
pairs: {sum: 11, where: tableau}
foundation: {takes: [jack, queen, king]}
actions:
  deal: {times: 2, when: {empty: reserve, filled: stock}, steps: [{to: reserve}]}
