name: Double Gold Mine
description: Gold Mine with two decks and nine piles to fill.
source: PySolFC
extends: gold-mine
deck: {copies: 2}
tableau: {count: 9}
