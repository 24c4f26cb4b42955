name: Numerica (2 Decks)
description: Numerica with two decks, eight foundations and six heaps.
source: PySolFC
extends: numerica
deck: {copies: 2}
tableau: {count: 6}
