name: Brigade
description: >
  Raglan with seven piles of five that build regardless of suit, and thirteen cards in reserve.
source: PySolFC
extends: raglan
reserve: {count: 13}
tableau:
  count: 7
  deal: 5
  build: {suit: any}
