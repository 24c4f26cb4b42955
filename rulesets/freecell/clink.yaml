name: Clink
description: >
  Two foundations each climb twice from ace to king in alternating colours. Runs move together, and
  both cells start full.
source: PySolFC
extends: relaxed-freecell
cell: {count: 2, deal: 1}
foundation:
  count: 2
  base: [AC, AH]
  deal: 1
  capacity: 26
  slots: in-order
  build: {suit: alternate}
