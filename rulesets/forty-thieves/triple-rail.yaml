name: Triple Rail
description: Double Rail with three decks and nine piles.
source: PySolFC
extends: double-rail
deck: {copies: 3}
tableau: {count: 9}
