name: Number Twelve
description: Number Ten with three decks and twelve piles.
source: PySolFC
extends: number-ten
deck: {copies: 3}
tableau: {count: 12}
