name: Deck
aliases: [Affinity, Suits Up]
family: Pairing
description: >
  Throw out pairs of one suit from four piles, and deal four more cards whenever you like. One card
  of each suit is left at the end.
source: PySolFC
tableau: {count: 4, deal: 1, build: none, spaces: none}
pairs: {suit: same}
foundation: {count: 1, capacity: unlimited, build: none, spaces: none}
stock: {draw-to: tableau}
win: {empty: stock, at-most: {cards: 4, in: tableau}}
