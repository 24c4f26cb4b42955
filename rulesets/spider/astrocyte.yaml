name: Astrocyte
description: Spider in eight deep piles, with four cells to help dig through them.
source: PySolFC
extends: relaxed-spider
tableau: {count: 8, deal: 8}
cell: {count: 4}
