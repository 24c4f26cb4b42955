name: Flourish
description: >
  Wave Motion in alternate colours, with seven piles to build on.
source: PySolFC, but the reserves must be emptied, where PySolFC counts the fresh deal as won
extends: wave-motion
tableau: {count: 7, build: {suit: alternate}}
win:
  is: [empty, {size: 13, run: {direction: down, suit: alternate}}]
