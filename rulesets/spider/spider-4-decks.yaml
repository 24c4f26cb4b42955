name: Spider (4 Decks)
description: Spider with four decks on thirteen piles, so that there are sixteen runs to finish.
source: PySolFC
extends: big-spider
deck: {copies: 4}
