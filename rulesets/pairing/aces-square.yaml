name: Aces Square
aliases: [Miner]
family: Pairing
description: >
  In a square of sixteen cards, remove two of a suit that share a row or a column. The aces never
  leave, and get in the way.
source: PySolFC
tableau:
  count: 16
  grid: {columns: 4}
  deal: 1
  capacity: 1
  build: none
  spaces: none
  move-when: {not: {top: ace}}
pairs: {suit: same, not-onto: ace, where: [row, column]}
foundation: {count: 1, capacity: unlimited, build: none, spaces: none}
stock: {draw: none}
after:
  - {pair: true, steps: [{to: [source, target]}]}
win: {empty: stock, at-most: {cards: 4, in: tableau}}
