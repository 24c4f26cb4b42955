name: Waning Moon
description: Forty Thieves with thirteen piles, so that half the cards are in sight from the start.
source: PySolFC
extends: forty-thieves
tableau: {count: 13}
