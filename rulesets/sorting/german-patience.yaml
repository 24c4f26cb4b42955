name: German Patience
family: Sorting
description: >
  There are no foundations. Build eight piles of thirteen upwards, round the corner and regardless
  of suit, in one pass.
source: PySolFC
deck: {copies: 2}
tableau:
  count: 8
  deal: 1
  capacity: 13
  build: {direction: up, suit: any, wrap: true}
stock: {draw: 1}
waste: {}
win: {empty: [stock, waste]}
