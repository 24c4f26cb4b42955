name: Dimensions
family: Golf
description: >
  Play the stock in one pass onto three piles, each card matching the last in rank or in suit.
source: PySolFC
foundation:
  count: 3
  base: any
  capacity: unlimited
  build: [{direction: same-rank, suit: any}, {direction: any, suit: same}]
stock: {draw: 1}
waste: {}
