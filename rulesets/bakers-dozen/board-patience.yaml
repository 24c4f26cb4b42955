name: Board Patience
family: Baker's Dozen
description: >
  Ten open piles build both ways in alternating colours, round the corner. The first card dealt sets
  the rank that the foundations start from.
source: PySolFC
tableau:
  count: 10
  deal: rest
  build: {direction: up-or-down, suit: alternate, wrap: true}
foundation: {base: dealt, slots: by-suit}
