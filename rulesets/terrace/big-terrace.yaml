name: Big Terrace
description: >
  Terrace with four decks, eleven piles and a terrace of nineteen. You pick the base rank from five
  cards.
source: PySolFC
extends: terrace
deck: {copies: 4}
reserve: {deal: 19}
tableau:
  deal: [1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0]
foundation:
  slots: [
    clubs, clubs, clubs, clubs, spades, spades, spades, spades,
    hearts, hearts, hearts, hearts, diamonds, diamonds, diamonds, diamonds,
  ]
