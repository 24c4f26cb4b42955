name: Monte Carlo (2 Decks)
description: Monte Carlo with twice as many cards to feed through the same square.
source: PySolFC
extends: monte-carlo
deck: {copies: 2}
