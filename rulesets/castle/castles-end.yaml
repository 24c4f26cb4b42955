name: Castles End
description: >
  Ten piles build both ways in alternating colours, with two cards in reserve. The first move must
  choose the base rank.
source: PySolFC
extends: chessboard
reserve: {count: 2, deal: 1}
tableau:
  build: {suit: alternate}
first-move: {to: foundation}
