name: Double Eight Off
description: Eight Off with two decks and twelve piles, and all eight cells full at the start.
source: PySolFC
extends: eight-off
deck: {copies: 2}
tableau: {count: 12}
cell: {deal: 1}
