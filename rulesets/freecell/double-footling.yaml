name: Double Footling
description: >
  Footling with two decks, ten piles and five cells. All eight cards of a rank go up before the next
  rank may.
source: PySolFC
extends: footling
deck: {copies: 2}
tableau: {count: 10}
cell: {count: 5}
foundation:
  capacity: 104
  takes:
    - follows: {top: this, build: {direction: same-rank}}
    - when:
        any-of: [
          {size: 0}, {size: 8}, {size: 16}, {size: 24}, {size: 32}, {size: 40}, {size: 48},
          {size: 56}, {size: 64}, {size: 72}, {size: 80}, {size: 88}, {size: 96},
        ]
