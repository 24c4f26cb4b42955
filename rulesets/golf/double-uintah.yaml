name: Double Uintah
description: Uintah with two decks and eight foundations, four red and four black.
source: PySolFC
extends: uintah
deck: {copies: 2}
foundation:
  count: 8
  start: [clubs, clubs, spades, spades, hearts, hearts, diamonds, diamonds]
