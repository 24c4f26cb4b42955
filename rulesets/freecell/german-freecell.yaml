name: German FreeCell
description: Seven piles whose runs move together, and four cells that each take only one suit.
source: PySolFC
extends: relaxed-freecell
tableau: {count: 7}
cell: [{spaces: clubs}, {spaces: spades}, {spaces: hearts}, {spaces: diamonds}]
