name: Steve
description: >
  Carlton with Spider's moves. Piles build regardless of suit, but only runs in one suit move.
source: PySolFC
extends: carlton
tableau:
  build: {suit: any}
  run: {suit: same}
