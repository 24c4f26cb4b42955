name: Quadruple Klondike
description: Klondike with four decks and sixteen piles.
source: PySolFC
extends: klondike
deck: {copies: 4}
tableau: {count: 16}
