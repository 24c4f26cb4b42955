name: Backbone
family: Napoleon
description: >
  Eight ribs build down in suit beside a backbone of two open columns, both locked by one card at
  their foot. The stock is turned once.
source: PySolFC
deck: {copies: 2}
reserve:
  deal: [11, 11, 1]
  covered-by: [[3], [3], []]
tableau:
  count: 8
  deal: 1
  build: {direction: down, suit: same}
foundation: {slots: by-suit}
stock: {draw: 1}
waste: {}
