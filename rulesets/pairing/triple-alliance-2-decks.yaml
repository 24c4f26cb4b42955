name: Triple Alliance (2 Decks)
description: >
  Triple Alliance with two decks, so the piles are twice as deep and two cards are left at the end.
source: PySolFC
extends: triple-alliance
deck: {copies: 2}
tableau: {deal: [6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 4, 4]}
win: {at-most: {cards: 2}}
