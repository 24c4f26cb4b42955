name: Petal
description: >
  FreeCell with four cards of a chance rank already on the foundations, and every cell full at the
  start.
source: PySolFC
extends: freecell
cell: {deal: 1}
foundation: {base: dealt, deal: 1}
