name: Louis
description: >
  A St. Helena that builds in suit and opens with twelve single cards, replaced as they are played.
  When those are stuck, the whole stock is dealt on top.
source: PySolFC
extends: box-kite
tableau:
  deal: 1
  build: {suit: same}
  refill: stock
stock:
  draw-steps: [{to: tableau, cards: rest}]
redeal:
  times: 2
  steps:
    - {gather: {reversed: tableau}, top-first: true}
    - {to: tableau, cards: rest}
