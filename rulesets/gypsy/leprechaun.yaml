name: Leprechaun
description: >
  Gypsy with four cards hoarded face down by each foundation. A hoard opens once its foundation is
  started.
source: PySolFC
extends: gypsy
reserve: {count: 8, deal: 4, face-up: none}
foundation: {slots: [clubs, clubs, spades, spades, hearts, hearts, diamonds, diamonds]}
after:
  - move: any
    steps: [{turn: {among: reserve, with: {filled: {partner: foundation}}}}]
display:
  plan: [s1 reserve, . foundation, . tableau]
