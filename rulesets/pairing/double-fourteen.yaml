name: Double Fourteen
description: Fourteen with two decks, spread over eighteen piles.
source: PySolFC
extends: fourteen
deck: {copies: 2}
tableau: {count: 18}
