name: Yukon Cells
description: Yukon with two cells, which get you out of most tight corners.
source: PySolFC
extends: yukon
cell: {count: 2}
