name: Double Russian Spider
description: Russian Spider with two decks and ten piles.
source: PySolFC
extends: russian-spider
deck: {copies: 2}
tableau:
  deal: [6, 7, 8, 9, 10, 11, 12, 13, 14, 14]
  face-down: [0, 1, 2, 3, 4, 5, 6, 7, 8, 8]
