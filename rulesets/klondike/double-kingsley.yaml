name: Double Kingsley
description: Kingsley with two decks and nine piles.
source: PySolFC
extends: kingsley
deck: {copies: 2}
tableau: {count: 9}
