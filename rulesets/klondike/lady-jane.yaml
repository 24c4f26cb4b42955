name: Lady Jane
description: >
  Inquisitor with only two passes. Piles build regardless of suit, though a run must be of one suit
  to move.
source: PySolFC
extends: inquisitor
tableau:
  build: {suit: any}
  run: {suit: same}
redeal: {times: 1}
