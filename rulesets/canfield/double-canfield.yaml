name: Double Canfield
description: Canfield with two decks and five piles.
source: PySolFC
extends: canfield
deck: {copies: 2}
tableau: {count: 5}
