name: Simple Simon
description: Spider with one deck, no stock and nothing hidden.
source: PySolFC
extends: mrs-mop
deck: {copies: 1}
tableau: {count: 10, deal: [8, 8, 8, 7, 6, 5, 4, 3, 2, 1]}
