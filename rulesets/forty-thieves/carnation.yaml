name: Carnation
description: Limited with four decks and sixteen piles.
source: PySolFC
extends: limited
deck: {copies: 4}
tableau: {count: 16}
