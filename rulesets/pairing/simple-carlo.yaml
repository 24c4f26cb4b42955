name: Simple Carlo
description: >
  Monte Carlo in which any two cards of a rank pair off, however far apart they lie. It cannot be
  lost.
source: PySolFC
extends: simple-pairs
tableau: {count: 25, grid: {columns: 5}, refill: none}
after:
  - pair: true
    steps:
      - close-up: tableau
      - to: {among: tableau, with: empty}
