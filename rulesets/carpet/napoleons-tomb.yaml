name: Napoleon's Tomb
family: Carpet
description: >
  The corners build from seven up to king, and the centre from six down to ace four times over, all
  regardless of suit. Four places each keep a card from the waste.
source: PySolFC
tableau: {count: 4, capacity: 1, build: none, spaces: {from: waste}}
foundation:
  - count: 1
    base: six
    capacity: 24
    build: {direction: [six, five, four, three, two, ace], suit: any}
  - {count: 4, base: seven, capacity: 7, build: {suit: any}}
stock: {draw: 1}
waste: {}
display:
  plan:
    - s1 . f2 t2 f3
    - w1 . t1 f1 t4
    - . . f4 t3 f5
