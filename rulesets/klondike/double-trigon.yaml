name: Double Trigon
description: Trigon with two decks and nine piles.
source: PySolFC
extends: trigon
deck: {copies: 2}
tableau: {count: 9}
