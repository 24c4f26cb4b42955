name: Apophis
description: >
  Pyramid in which the stock deals onto three heaps at once, and the top card of each can pair.
source: PySolFC
extends: pyramid
cell: {name: heaps, count: 3, deal: 1, capacity: unlimited, takes: none}
stock: {draw-to: heaps, face-up: none, move: none}
waste: none
redeal:
  steps: [{gather: {reversed: heaps}}, {to: heaps}]
