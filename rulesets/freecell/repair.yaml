name: Repair
description: >
  Two decks in ten piles of ten, with the last four cards filling the cells. Runs move together.
source: PySolFC
extends: relaxed-freecell
deck: {copies: 2}
tableau: {count: 10}
cell: {deal: 1}
