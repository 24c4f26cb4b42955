name: Big Cell
description: Three decks in thirteen piles share just four cells, but a run of any length moves.
source: PySolFC
extends: relaxed-freecell
deck: {copies: 3}
tableau: {count: 13}
