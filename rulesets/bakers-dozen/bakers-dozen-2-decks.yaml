name: Baker's Dozen (2 Decks)
description: Baker's Dozen with two decks in twenty-six piles.
source: PySolFC
extends: bakers-dozen
deck: {copies: 2}
tableau: {count: 26}
