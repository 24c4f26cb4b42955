name: Geoffrey
aliases: [Thornq]
description: >
  Russian Solitaire in eight piles. The left four lie open, and the right four each hide four cards.
source: PySolFC
extends: russian-solitaire
tableau:
  deal: [7, 7, 7, 7, 6, 6, 6, 6]
  face-down: [0, 0, 0, 0, 4, 4, 4, 4]
