name: Unusual
description: Cruel with two decks in twenty-four piles.
source: PySolFC
extends: cruel
deck: {copies: 2}
tableau: {count: 24}
