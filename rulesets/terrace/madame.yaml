name: Madame
description: Signora with three decks, ten piles and a terrace of fifteen.
source: PySolFC
extends: signora
deck: {copies: 3}
reserve: {deal: 15}
tableau: {count: 10}
foundation:
  slots: [
    clubs, clubs, clubs, spades, spades, spades,
    hearts, hearts, hearts, diamonds, diamonds, diamonds,
  ]
