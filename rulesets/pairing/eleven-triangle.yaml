name: Eleven Triangle
description: >
  Clear a pyramid that stands on its point, in pairs that make eleven or court cards of one rank.
  The stock deals onto three heaps, just once through.
source: PySolFC
extends: triangle
cell: {name: heaps, count: 3, deal: 1, capacity: unlimited, takes: none}
pairs:
  - {sum: 11}
  - {direction: same-rank, cards: [jack, queen, king]}
foundation: {takes: none}
stock: {draw-to: heaps, face-up: none, move: none}
waste: none
redeal: none
