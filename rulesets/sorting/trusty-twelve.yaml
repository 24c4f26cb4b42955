name: Trusty Twelve
family: Sorting
description: >
  Build down regardless of suit to make spaces, which the stock fills. Use up the stock to win.
source: PySolFC
tableau:
  count: 12
  deal: 1
  build: {direction: down, suit: any}
  refill: stock
stock: {draw: none}
win: {empty: stock}
