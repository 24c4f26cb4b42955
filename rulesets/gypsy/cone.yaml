name: Cone
description: >
  Seven open piles wrap as they build, and each foundation goes twice round its suit. Spaces must be
  filled before a deal, and the last four cards become a reserve.
source: PySolFC
extends: gypsy
tableau:
  count: 7
  deal: [1, 2, 3, 4, 3, 2, 1]
  face-up: all
  build: {wrap: true}
reserve: {count: 4, deal: 0}
foundation: {count: 4, capacity: 26}
stock:
  draw-to: none
  draw-when: {any-of: [{filled: tableau}, {at-most: {cards: 4, in: stock}}]}
  draw-steps:
    - {to: reserve, when: {at-most: {cards: 4, in: stock}}}
    - to: tableau
