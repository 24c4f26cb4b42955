name: Free Fan
description: Fan with two cells.
source: PySolFC
extends: fan
cell: {count: 2}
