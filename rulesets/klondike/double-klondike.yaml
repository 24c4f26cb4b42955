name: Double Klondike
description: Klondike with two decks and nine piles.
source: PySolFC
extends: klondike
deck: {copies: 2}
tableau: {count: 9}
