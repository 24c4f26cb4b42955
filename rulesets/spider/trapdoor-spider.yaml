name: Trapdoor Spider
family: Spider
description: >
  Spider with the next row of the stock on view. Its cards can be played before they drop on the
  piles.
source: PySolFC
extends: trapdoor
tableau:
  count: 10
  deal: [5, 4, 4, 5, 4, 4, 5, 4, 4, 5]
  build: {suit: any}
  run: {suit: same}
reserve: {count: 10}
foundation:
  base: king
  slots: in-order
  build: {direction: down}
  receive: complete
  move: none
