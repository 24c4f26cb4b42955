name: Siegecraft
description: Beleaguered Castle with one cell.
source: PySolFC
extends: beleaguered-castle
cell: {count: 1}
