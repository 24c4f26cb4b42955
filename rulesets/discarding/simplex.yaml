name: Simplex
family: Discarding
description: >
  Collect fours of a kind on nine piles, in one pass through the stock. Each full set leaves the
  table and frees its place.
source: PySolFC, but each four of a kind has a foundation of its own
tableau: {count: 9, deal: 1, build: {direction: same-rank}, move: runs}
foundation: {count: 13, base: any, capacity: 4, build: {direction: same-rank, suit: any}, receive: complete}
stock: {draw: 1}
waste: {}
