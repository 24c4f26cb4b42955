name: Tabby Cat
family: Spider
description: >
  Build runs from king to ace on only four piles, whatever the suit. One run at a time can be parked
  on the cat's tail.
source: PySolFC
tableau: {count: 4, deal: 1, build: {direction: down, wrap: true}, move: runs}
cell:
  capacity: unlimited
  build: none
  move: runs
  run: {direction: down, wrap: true}
  receive: many
foundation: {base: king, build: {direction: down, suit: any}, receive: complete}
stock: {draw-to: tableau}
