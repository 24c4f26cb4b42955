name: Triple FreeCell
description: FreeCell with three decks, thirteen piles and ten cells.
source: PySolFC
extends: freecell
deck: {copies: 3}
tableau: {count: 13}
cell: {count: 10}
