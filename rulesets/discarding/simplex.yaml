name: Simplex
family: Discarding
description: >
  Collect fours of a kind on nine piles, in one pass through the stock. Each full set leaves the
  table and frees its place.
source: PySolFC
tableau: {count: 9, deal: 1, build: {direction: same-rank}, move: runs}
foundation:
  count: 1
  base: any
  capacity: unlimited
  build: {direction: any, suit: any}
  receive: 4
stock: {draw: 1}
waste: {}
