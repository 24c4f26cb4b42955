name: Beehive
family: Canfield
description: >
  Collect the four cards of each rank on six piles, and put each set away whole. A reserve of
  thirteen fills the spaces, and the stock turns in threes.
source: PySolFC, but each set has a foundation of its own, where it heaps them all on one
reserve: {deal: 13, face-up: top}
tableau:
  count: 6
  deal: 1
  build: {direction: same-rank}
  move: runs
  refill: reserve
foundation:
  count: 13
  base: any
  capacity: 4
  build: {direction: same-rank, suit: any}
  receive: complete
stock: {draw: 3}
waste: {}
redeal: {times: unlimited}
