name: How They Run
description: >
  Three Blind Mice with its two spare cards in cells, which can be used again once they are free.
source: PySolFC
extends: three-blind-mice
reserve: none
cell: {count: 2, deal: 1}
