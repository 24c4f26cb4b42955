name: Fred's Spider (3 Decks)
description: Fred's Spider with three decks and thirteen piles.
source: PySolFC
extends: freds-spider
deck: {copies: 3}
tableau: {count: 13}
