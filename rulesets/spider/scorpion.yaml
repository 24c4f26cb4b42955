name: Scorpion
family: Spider
description: >
  Build down in suit, moving any face-up card with all that lies on it, until each suit runs from
  king to ace. Three cards are held back for when you are stuck.
source: PySolFC
tableau:
  count: 7
  deal: 7
  face-down: [3, 3, 3, 3, 0, 0, 0]
  build: {direction: down, suit: same}
  move: any
  spaces: king
foundation:
  base: king
  build: {direction: down}
  receive: complete
stock: {draw-to: tableau}
