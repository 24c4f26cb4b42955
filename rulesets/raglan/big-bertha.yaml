name: Big Bertha
family: Raglan
description: >
  Two decks lie open in fifteen piles and a reserve of fourteen. Foundations stop at the queen, and
  kings can be put away at any time.
source: PySolFC
deck: {copies: 2}
reserve: {count: 14, deal: 1}
tableau:
  count: 15
  deal: 6
  build: {direction: down, suit: alternate}
  move: runs
foundation:
  - {count: 8, capacity: 12, slots: by-suit}
  - {name: kings, count: 1, base: king, capacity: 8, build: {direction: same-rank, suit: any}}
