name: Double Dolphin
description: Dolphin with two decks, ten piles and a fifth cell.
source: PySolFC
extends: dolphin
deck: {copies: 2}
tableau: {count: 10}
cell: {count: 5}
