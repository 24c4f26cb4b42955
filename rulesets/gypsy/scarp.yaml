name: Scarp
description: Carlton with three decks, in an open triangle of thirteen piles.
source: PySolFC
extends: carlton
deck: {copies: 3}
tableau: {count: 13}
