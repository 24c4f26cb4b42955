name: Triple Canfield
description: Canfield with three decks, seven piles and a reserve of twenty-six.
source: PySolFC
extends: canfield
deck: {copies: 3}
reserve: {deal: 26}
tableau: {count: 7}
