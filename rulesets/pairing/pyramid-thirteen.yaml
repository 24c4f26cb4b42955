name: Pyramid Thirteen
description: >
  Pyramid played blind: its cards turn up only as they are uncovered, and there is just one pass.
source: PySolFC, but the stock's top card can be moved, where there it is only clicked or moved onto
extends: pyramid
tableau: {face-up: top}
redeal: none
