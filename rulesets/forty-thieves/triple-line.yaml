name: Triple Line
description: >
  Twelve piles of three build in alternating colours, runs move together, and spaces fill
  themselves. There are two passes.
source: PySolFC
extends: courtyard
tableau:
  deal: 3
  build: {suit: alternate}
redeal: {times: 1}
