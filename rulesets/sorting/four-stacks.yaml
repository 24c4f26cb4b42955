name: Four Stacks
family: Sorting
description: >
  Four open piles of thirteen, and six spaces to work in. Rebuild them as four runs from king to ace
  in alternate colours.
source: PySolFC
tableau:
  deal: [13, 13, 13, 13, 0, 0, 0, 0, 0, 0]
  build: {direction: down, suit: alternate}
  move: runs
win:
  every: tableau
  is: [empty, {size: 13, run: {direction: down, suit: alternate}}]
