name: Phoenix
description: Flower Garden with alternating colours, in which runs move together.
source: PySolFC
extends: flower-garden
tableau:
  build: {suit: alternate}
  move: runs
