name: Baroness
aliases: [Five Piles]
description: >
  The stock deals across five heaps, whose top cards leave in thirteens. A space lets you uncover a
  card, and the last two cards are laid out apart.
source: PySolFC
extends: thirteens
tableau: {count: 5, grid: none, capacity: unlimited, spaces: any, refill: none}
cell: {name: spares, count: 2, takes: none}
stock:
  draw: 1
  draw-steps:
    - to: tableau
    - {to: spares, when: {at-most: {cards: 2, in: stock}}}
