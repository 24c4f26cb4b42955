name: Yukon
family: Yukon
description: >
  Klondike without a stock, in which any face-up card moves with all that lies on it, in order or
  not.
source: PySolFC
tableau:
  deal: [1, 6, 7, 8, 9, 10, 11]
  face-down: [0, 1, 2, 3, 4, 5, 6]
  build: {direction: down, suit: alternate}
  move: any
  spaces: king
foundation: {slots: by-suit}
