name: Eclipse
description: Gypsy on thirteen open piles of four that build in suit.
source: PySolFC
extends: gypsy
tableau:
  count: 13
  deal: 4
  face-up: all
  build: {suit: same}
