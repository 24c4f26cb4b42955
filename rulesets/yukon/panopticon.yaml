name: Panopticon
description: >
  Russian Solitaire in eight piles of six, hidden deepest in the middle, with four cells that start
  full.
source: PySolFC
extends: russian-solitaire
tableau: {count: 8, deal: 6, face-down: [1, 2, 3, 4, 4, 3, 2, 1]}
cell: {count: 4, deal: 1}
