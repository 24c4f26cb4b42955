name: Castle of Indolence
description: >
  Streets and Alleys with a second deck laid out as four open reserves. Suits do not matter, even on
  the foundations.
source: PySolFC
extends: streets-and-alleys
deck: {copies: 2}
reserve: {count: 4, deal: 13}
foundation:
  slots: in-order
  build: {suit: any}
