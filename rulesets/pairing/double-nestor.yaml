name: Double Nestor
description: >
  Nestor with two decks, in ten columns of ten. The deal keeps a rank from coming twice in a column
  for as long as it can.
source: PySolFC, but a card that would repeat a rank goes under the deck, as in the books
extends: nestor
deck: {copies: 2}
tableau: {count: 14, deal: [10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 1, 1, 1, 1]}
