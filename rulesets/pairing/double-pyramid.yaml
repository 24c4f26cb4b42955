name: Double Pyramid
description: Pyramid with two decks, and nine rows to take apart instead of seven.
source: PySolFC, but the stock's top card can be moved, where there it is only clicked or moved onto
extends: pyramid
deck: {copies: 2}
tableau: {count: 45}
