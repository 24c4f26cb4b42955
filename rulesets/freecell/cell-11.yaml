name: Cell 11
description: Three decks in twelve long piles, with eleven cells of which the outer two start full.
source: PySolFC
extends: triple-freecell
tableau:
  count: 12
  deal: [12, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 12]
cell:
  count: 11
  deal: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]
