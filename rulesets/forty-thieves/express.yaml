name: Express
description: Limited with three decks and fourteen piles.
source: PySolFC
extends: limited
deck: {copies: 3}
tableau: {count: 14}
