name: Triple Yukon
description: Yukon with three decks and thirteen piles.
source: PySolFC
extends: yukon
deck: {copies: 3}
tableau:
  deal: [6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
  face-down: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
