name: Indian
description: >
  Ten piles of three, the bottom card face down, where a card goes on any suit but its own.
source: PySolFC
extends: forty-thieves
tableau:
  deal: 3
  face-down: 1
  build: {suit: different}
