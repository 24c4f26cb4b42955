name: FreeCell (2 Reserves)
description: FreeCell with two cells in place of four.
source: PySolFC
extends: freecell
cell: {count: 2}
