name: Ten by One
description: Ten open piles that build both ways in suit, with a single cell to help.
source: PySolFC
extends: fortress-classic
cell: {count: 1}
