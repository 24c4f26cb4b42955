name: Quadruple Yukon
description: Yukon with four decks and sixteen piles.
source: PySolFC
extends: yukon
deck: {copies: 4}
tableau:
  deal: [1, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 18, 19, 20]
  face-down: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
