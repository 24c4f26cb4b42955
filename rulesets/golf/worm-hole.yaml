name: Worm Hole
description: Black Hole with one cell.
source: Solvitaire
extends: black-hole
cell: {count: 1}
