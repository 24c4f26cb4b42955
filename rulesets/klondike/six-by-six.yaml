name: Six by Six
family: Klondike
description: >
  Thirty-Six with no waste: the stock deals onto the first pile. Only runs in one suit move
  together.
source: PySolFC
tableau: {count: 6, build: {direction: down, suit: any}, move: runs, run: {suit: same}}
foundation: {}
stock: {draw-to: t1}
deal:
  - repeat: 6
    steps: [{to: tableau}, {play: tableau, to: foundation, cards: ace}]
