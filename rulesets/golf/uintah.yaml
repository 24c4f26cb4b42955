name: Uintah
description: >
  Wasatch with four foundations, started with a card of each suit, that each keep to their own
  colour.
source: PySolFC
extends: wasatch
foundation:
  count: 4
  start: [clubs, spades, hearts, diamonds]
  build: {suit: same-colour}
