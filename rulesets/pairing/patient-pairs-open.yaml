name: Patient Pairs (Open)
description: >
  Thirteen piles of four, all face up, to be cleared in pairs of one rank. The order of the pairs is
  the whole puzzle.
source: PySolFC
extends: fourteen
tableau: {count: 13}
pairs: {direction: same-rank, sum: none}
