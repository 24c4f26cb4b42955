name: Little Napoleon
description: >
  McClellan with piles that build regardless of suit, though a run must still be of one suit to
  move.
source: PySolFC
extends: mcclellan
tableau:
  build: {suit: any}
  run: {suit: same}
