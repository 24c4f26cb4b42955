name: Napoleon Takes Moscow
family: Napoleon
description: >
  Eight piles build down in suit beside a tower of sixteen cards that must be taken apart from its
  foot. Only kings fill spaces, and there are three passes through the stock.
source: PySolFC
deck: {copies: 2}
reserve:
  count: 16
  deal: 1
  covered-by: [
    [2, 3], [4], [4], [5, 6], [7], [7], [8, 9], [10], [10], [11, 12], [13], [13],
    [14, 15], [16], [16], [],
  ]
tableau:
  count: 8
  deal: 4
  build: {direction: down, suit: same}
  spaces: king
foundation: {slots: by-suit}
stock: {draw: 1}
waste: {}
redeal: {times: 2}
