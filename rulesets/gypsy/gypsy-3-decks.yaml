name: Gypsy (3 Decks)
aliases: [Triple Easthaven]
description: Gypsy with three decks and twelve piles.
source: PySolFC
extends: gypsy
deck: {copies: 3}
tableau: {count: 12}
