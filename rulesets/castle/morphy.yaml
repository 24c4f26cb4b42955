name: Morphy
description: Chessboard with piles that build in alternating colours.
source: PySolFC
extends: chessboard
tableau:
  build: {suit: alternate}
