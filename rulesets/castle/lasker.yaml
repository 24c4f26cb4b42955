name: Lasker
aliases: [Xantia]
description: Chessboard in which a run that keeps to one direction moves together.
source: PySolFC
extends: chessboard
tableau:
  move: runs
  run: [{direction: up}, {direction: down}]
