name: Rachel
description: >
  Gather each suit from king to ace on only six piles, as the stock is turned once, card by card.
  Runs of mixed suits may move.
source: PySolFC
extends: baby-spiderette
tableau: {count: 6, deal: 1}
stock: {draw-to: waste, draw-when: none}
waste: {}
