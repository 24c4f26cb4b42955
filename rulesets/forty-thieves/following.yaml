name: Following
description: >
  One deck, six piles and two passes. Every card must be of the next suit round, in the order clubs,
  diamonds, spades, hearts.
source: PySolFC
extends: forty-thieves
deck: {copies: 1}
tableau:
  count: 6
  deal: 1
  build: {suit: [clubs, diamonds, spades, hearts]}
  move: runs
foundation:
  slots: in-order
  build: {suit: [clubs, diamonds, spades, hearts]}
redeal: {times: 1}
