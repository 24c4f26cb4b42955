name: Nomad
description: Gypsy for planners, with eight open piles of four and one cell.
source: PySolFC
extends: gypsy
tableau: {deal: 4, face-up: all}
cell: {count: 1}
