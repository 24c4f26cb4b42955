name: Backbone
family: Napoleon
description: >
  Eight ribs build down in suit beside a backbone of two open columns, both locked by one card at
  their foot. The stock is turned once.
source: PySolFC
deck: {copies: 2}
reserve:
  - {count: 2, deal: 11, move-when: {empty: r3}}
  - {deal: 1}
tableau:
  count: 8
  deal: 1
  build: {direction: down, suit: same}
foundation: {slots: by-suit}
stock: {draw: 1}
waste: {}
display:
  fanned: reserve
  plan:
    - s1 w1 foundation
    - t1-t4 r1 r2 t5-t8
    - . . . . r3
