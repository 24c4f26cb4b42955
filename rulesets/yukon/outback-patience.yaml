name: Outback Patience
description: Australian Patience with two decks, in eight piles of seven.
source: PySolFC
extends: australian-patience
deck: {copies: 2}
tableau: {count: 8, deal: 7}
