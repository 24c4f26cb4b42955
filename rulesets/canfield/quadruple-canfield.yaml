name: Quadruple Canfield
description: Canfield with four decks, eight piles and a reserve of thirty-nine.
source: PySolFC
extends: canfield
deck: {copies: 4}
reserve: {deal: 39}
tableau: {count: 8}
