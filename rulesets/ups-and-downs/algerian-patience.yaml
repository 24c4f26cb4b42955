name: Algerian Patience
family: Ups and Downs
description: >
  Carthage with piles that build both ways, and half the foundations going down from the kings. The
  last eight cards of the stock fall on the tableau.
source: PySolFC
extends: carthage
tableau:
  build: {direction: up-or-down, wrap: true}
foundation:
  - {base: ace, slots: by-suit}
  - {base: king, slots: by-suit, deal: 1, build: {direction: down}}
stock:
  draw-steps:
    - {to: tableau, when: {some: stock, is: {size: 8}}}
    - {to: cell, cards: 2}
