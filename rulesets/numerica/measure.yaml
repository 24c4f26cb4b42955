name: Measure
description: >
  Sort the stock onto eight heaps so as to build one foundation, from any card, upwards through the
  whole deck.
source: PySolFC
extends: strategy
tableau: {deal: 1, refill: stock}
foundation:
  count: 1
  base: any
  slots: in-order
  deal: 0
  capacity: unlimited
  build: {suit: any}
  takes: any
