name: Big York
description: York with three decks and fourteen piles.
source: PySolFC
extends: york
deck: {copies: 3}
tableau: {count: 14, deal: [12, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 12]}
