name: Candike
description: >
  Canfield spread over seven piles of two, the lower card face down. Any run moves, but a king does
  not go on an ace.
source: PySolFC
extends: canfield
tableau:
  count: 7
  deal: 2
  face-up: top
  build: {wrap: false}
  move: runs
