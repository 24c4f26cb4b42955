name: Aces and Kings
family: Ups and Downs
description: >
  Four foundations go up from the ace and four down from the king, regardless of suit, fed by two
  open reserves and four single cards. A card may move from one foundation to another.
source: PySolFC
deck: {copies: 2}
reserve: {count: 2, deal: 13}
tableau: {count: 4, deal: 1, capacity: 1, build: none, refill: stock}
foundation:
  - {base: ace, build: {suit: any}, move: one, to: foundation}
  - {base: king, build: {direction: down, suit: any}, move: one, to: foundation}
stock: {draw: 1}
waste: {}
