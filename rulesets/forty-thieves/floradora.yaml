name: Floradora
description: >
  Six piles of six build regardless of suit. Foundations stop at the queen, and kings can be put
  away at any time on a pile of their own.
source: PySolFC
extends: forty-thieves
tableau:
  count: 6
  deal: 6
  build: {suit: any}
foundation:
  - {count: 8, capacity: 12, slots: by-suit}
  - {name: kings, count: 1, base: king, capacity: 8, build: {direction: same-rank, suit: any}}
