name: Little Forty
description: >
  Piles build regardless of suit, runs of one suit move together, and spaces fill themselves. The
  stock turns in threes, for four passes.
source: PySolFC
extends: josephine
tableau:
  build: {suit: any}
  run: {suit: same}
  refill-steps:
    - {to: waste, cards: 3, when: {empty: waste}}
    - {move: waste, to: this}
stock: {draw: 3}
redeal: {times: 3}
