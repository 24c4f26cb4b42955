name: Opus
description: Penguin with five cells in place of seven.
source: PySolFC
extends: penguin
cell: {count: 5}
