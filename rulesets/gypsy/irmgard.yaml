name: Irmgard
description: >
  Gypsy in nine piles dealt to a point, with spaces only for kings. The last deal misses the two
  outer piles.
source: PySolFC
extends: gypsy
tableau: {count: 9, deal: [1, 2, 3, 4, 5, 4, 3, 2, 1], spaces: king}
stock:
  draw-to: none
  draw-steps:
    - {to: [t2, t3, t4, t5, t6, t7, t8], when: {at-most: {cards: 7, in: stock}}}
    - to: tableau
