name: Simon Jester
description: Simple Simon with two decks, laid out in a triangle of fourteen piles.
source: PySolFC
extends: simple-simon
deck: {copies: 2}
tableau: {count: 14, deal: [13, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]}
