name: Double Measure
description: >
  Measure with two decks and ten heaps: the one foundation goes round eight times.
source: PySolFC
extends: measure
deck: {copies: 2}
tableau: {count: 10}
