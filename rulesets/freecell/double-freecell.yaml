name: Double FreeCell
description: >
  FreeCell with two decks, ten piles and six cells. Each of four foundations runs from ace to king
  twice.
source: PySolFC
extends: freecell
deck: {copies: 2}
tableau: {count: 10}
cell: {count: 6}
foundation: {count: 4, deal: 1, capacity: 26}
