name: Doublets
aliases: [Double or Quits]
family: Carpet
description: >
  Each card on the one foundation doubles the last, less thirteen if need be. Kings never play, and
  block any of the seven places that they reach.
source: PySolFC
tableau: {count: 7, capacity: 1, build: none, refill: [waste, stock]}
foundation:
  count: 1
  base: any
  capacity: 48
  build:
    direction: [ace, two, four, eight, three, six, queen, jack, nine, five, ten, seven]
    suit: any
stock: {draw: 1}
waste: {}
redeal: {times: 2}
deal:
  - repeat: 5
    steps:
      - to: {among: [tableau, foundation], with: empty}
      - each: {among: [tableau, foundation], with: {top: king}}
        steps: [{move: this, to: waste}]
  - {to: waste, cards: rest}  # The kings that were set aside end up under the stock.
  - {gather: waste, top-first: true}
win: {full: foundation, empty: [stock, waste]}
display:
  plan:
    - s1 . t1 t2 t3
    - w1 . t4 . t5
    - . . t6 f1 t7
