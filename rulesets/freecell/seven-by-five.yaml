name: Seven by Five
description: FreeCell with one pile fewer and one cell more.
source: PySolFC
extends: seven-by-four
cell: {count: 5}
