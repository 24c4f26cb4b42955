name: Shady Lanes
family: Four Seasons
description: >
  Four piles build down in alternating colours, and only the four reserve cards may fill their
  spaces. The foundations go up by colour, not by suit.
source: PySolFC
deck: {copies: 2}
tableau: {count: 4, deal: 1, build: {suit: alternate}, spaces: {from: reserve}}
reserve: {count: 4, deal: 1, refill: [waste, stock]}
foundation:
  slots: [clubs, clubs, spades, spades, hearts, hearts, diamonds, diamonds]
  build: {suit: same-colour}
stock: {draw: 1}
waste: {}
