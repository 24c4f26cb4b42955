name: Giza
description: >
  Pyramid with nothing hidden: what would be the stock lies face up in eight packets of three.
source: PySolFC
extends: pyramid
cell: {name: packets, count: 8, deal: 3, capacity: 3, takes: none}
stock: none
waste: none
redeal: none
