name: Stronghold
description: Streets and Alleys with one cell.
source: PySolFC
extends: streets-and-alleys
cell: {count: 1}
