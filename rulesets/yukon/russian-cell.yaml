name: Russian Cell
aliases: [Finnish Solitaire]
description: Russian Solitaire with two cells.
source: PySolFC
extends: russian-solitaire
cell: {count: 2}
