name: Short Tail
description: Long Tail with two decks and eight piles.
source: PySolFC
extends: long-tail
deck: {copies: 2}
tableau: {count: 8}
