name: Surprise
description: >
  Gypsy in eleven piles dealt to a point, with spaces for kings. Once the stock is out, up to three
  cards can be stacked on one side.
source: PySolFC
extends: gypsy
tableau: {count: 11, deal: [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1], spaces: king}
cell:
  count: 1
  capacity: 3
  build: {direction: any}
  takes: {when: {empty: stock}}
display: {sideways: cell}
