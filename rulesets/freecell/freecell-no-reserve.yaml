name: FreeCell (No Reserve)
description: FreeCell with no cells at all, so that an empty pile is the only room to work in.
source: PySolFC
extends: freecell
cell: none
