name: Bastion
description: Fortress Classic with ten piles of five, and the last two cards in cells.
source: PySolFC
extends: fortress-classic
cell: {count: 2, deal: 1}
