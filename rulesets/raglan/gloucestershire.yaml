name: Gloucestershire
description: >
  A two-deck Flower Garden in alternating colours, with half of all the cards in the bouquet.
source: PySolFC, but without its four reserve places that never hold a card
extends: flower-garden
deck: {copies: 2}
reserve: {count: 52}
tableau:
  count: 8
  deal: [3, 4, 5, 6, 7, 8, 9, 10]
  build: {suit: alternate}
