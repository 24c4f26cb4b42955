name: Queensland
description: >
  Russian Solitaire with the face-up cards shared among all seven piles, and spaces open to any
  card.
source: PySolFC
extends: russian-solitaire
tableau: {deal: [5, 6, 7, 7, 8, 9, 10], spaces: any}
