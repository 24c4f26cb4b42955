name: Double FreeCell (Traditional)
description: FreeCell with two decks, ten piles and eight cells, and a foundation for every ace.
source: PySolFC
extends: freecell
deck: {copies: 2}
tableau: {count: 10}
cell: {count: 8}
