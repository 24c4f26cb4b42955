name: Wake-Robin
description: Trillium with suits and colours ignored, but only nine piles to hold the eight runs.
source: PySolFC
extends: trillium
tableau:
  count: 9
  build: {suit: any}
win:
  is: [empty, {size: 13, run: {direction: down, suit: any}}]
