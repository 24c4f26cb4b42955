name: Triple Klondike
description: Klondike with three decks and thirteen piles.
source: PySolFC
extends: klondike
deck: {copies: 3}
tableau: {count: 13}
