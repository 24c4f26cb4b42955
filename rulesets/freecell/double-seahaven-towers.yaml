name: Double Seahaven Towers
aliases: [Ocean Towers]
description: >
  Seahaven Towers with two decks, fourteen piles and eight cells, six of them full at the start.
source: PySolFC
extends: seahaven-towers
deck: {copies: 2}
tableau: {count: 14}
cell: {count: 8, deal: [0, 1, 1, 1, 1, 1, 1, 0]}
