name: Bath
description: FreeCell on ten piles of growing length, with only two cells and spaces kept for kings.
source: PySolFC
extends: freecell
tableau:
  count: 10
  deal: [1, 2, 3, 4, 5, 6, 7, 8, 8, 8]
  spaces: king
cell: {count: 2}
