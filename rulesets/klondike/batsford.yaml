name: Batsford
description: >
  A two-deck Klondike in one pass, with a cell where up to three kings can wait for a space.
source: PySolFC
extends: gargantua
tableau: {count: 10}
cell:
  capacity: 3
  build: {direction: any}
  takes: king
redeal: none
