name: Cascade
description: >
  One deck, seven piles of five and two free cells. Colours alternate on the foundations as well as
  on the piles.
source: PySolFC
extends: streets
deck: {copies: 1}
tableau: {count: 7, deal: 5}
cell: {count: 2}
foundation:
  build: {suit: alternate}
