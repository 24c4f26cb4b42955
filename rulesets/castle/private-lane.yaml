name: Private Lane
aliases: [Fastness]
description: Streets and Alleys with two cells.
source: PySolFC
extends: streets-and-alleys
cell: {count: 2}
