name: Carpet
family: Carpet
description: >
  Twenty places each hold one card until a foundation wants it. There is no building, and one pass
  through the stock.
source: PySolFC
tableau: {count: 20, deal: 1, capacity: 1, build: none}
foundation: {slots: by-suit, deal: 1}
stock: {draw: 1}
waste: {}
