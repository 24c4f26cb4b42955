name: Three Pirates
description: >
  Forty Thieves with three heaps in place of the waste. Each deal puts a card on all three.
source: PySolFC
extends: forty-thieves
reserve: {count: 3, deal: 1}
stock: {draw-to: reserve}
waste: none
