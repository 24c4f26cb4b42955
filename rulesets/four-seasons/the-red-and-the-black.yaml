name: The Red and the Black
family: Four Seasons
description: >
  Foundations and four piles all alternate in colour. Four cells take cards only from the waste, and
  give them only to the piles.
source: PySolFC
deck: {copies: 2}
tableau: {count: 4, deal: 1, build: {suit: alternate}}
cell: {count: 4, deal: 1, takes: {from: waste}, to: tableau}
foundation:
  slots: [clubs, clubs, spades, spades, hearts, hearts, diamonds, diamonds]
  deal: 1
  build: {suit: alternate}
stock: {draw: 1}
waste: {}
