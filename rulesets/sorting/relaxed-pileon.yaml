name: Relaxed PileOn
aliases: [Fifteen Puzzle Cell]
description: >
  PileOn with a cell, where one card can wait while the fours are sorted.
source: >-
  PySolFC, but a finished four stays face up, as in PileOn
extends: pileon
cell: {count: 1}
