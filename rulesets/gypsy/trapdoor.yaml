name: Trapdoor
description: >
  Gypsy with the next row of the stock on view. Play its cards while you can, for the rest drop on
  their piles at the next deal.
source: PySolFC
extends: gypsy
reserve: {count: 8, deal: 1}
stock:
  draw-to: none
  draw-steps:
    - {each: reserve, steps: [{move: this, to: {partner: tableau}}]}
    - to: reserve
display:
  plan: [s1 . foundation, reserve, tableau]
