name: Autumn Leaves
family: Spider
description: >
  A card goes on any higher card of its suit, but only unbroken runs move together. Sort the four
  suits where they lie, on six piles.
source: PySolFC
tableau:
  deal: [4, 4, 3, 3, 4, 4]
  face-up: top
  build: {direction: lower, suit: same}
  move: runs
  run: {direction: down}
stock: {draw-to: tableau}
win:
  empty: stock
  every: tableau
  is: [empty, {size: 13, run: {direction: down, suit: same}}]
