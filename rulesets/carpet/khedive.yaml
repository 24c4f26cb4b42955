name: Khedive
family: Carpet
description: >
  A pyramid of twenty-five free cards feeds eight foundations, and every gap is filled from the
  waste. The stock is turned once.
source: PySolFC
deck: {copies: 2}
tableau: {count: 25, deal: 1, capacity: 1, build: none, spaces: none, refill: [waste, stock]}
foundation: {slots: by-suit}
stock: {draw: 1}
waste: {}
display:
  plan:
    - f1-f4 . f5-f8
    - s1 w1 . . t1
    - . . . t2-t4
    - . . t5-t9
    - . t10-t16
    - t17-t25
