name: Milligan Cell
description: Gypsy from a single row, with four cells to make up for spaces that take only kings.
source: PySolFC
extends: gypsy
tableau: {deal: 1, spaces: king}
cell: {count: 4}
foundation: {move: none}
