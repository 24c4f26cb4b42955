name: Double Golf
description: Golf with two decks, and nine piles of seven to clear.
source: PySolFC
extends: golf
deck: {copies: 2}
tableau: {count: 9, deal: 7}
