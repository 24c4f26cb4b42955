name: Footling
description: >
  Relaxed FreeCell with a single foundation, which takes all four aces, then all four twos, and so
  on up to the kings.
source: PySolFC
extends: relaxed-freecell
foundation:
  count: 1
  capacity: 52
  slots: in-order
  build: [{direction: same-rank, suit: any}, {direction: up, suit: any}]
  takes:
    - follows: {top: this, build: {direction: same-rank}}
    - when:
        any-of: [
          {size: 0}, {size: 4}, {size: 8}, {size: 12}, {size: 16}, {size: 20}, {size: 24},
          {size: 28}, {size: 32}, {size: 36}, {size: 40}, {size: 44}, {size: 48},
        ]
