name: Flake (2 Decks)
description: Flake with two decks, in eight piles of thirteen.
source: PySolFC
extends: flake
deck: {copies: 2}
tableau: {count: 8}
