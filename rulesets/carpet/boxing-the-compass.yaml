name: Boxing the Compass
family: Carpet
description: >
  Each suit has a side of the table, with two aces to build on and four places that, once cleared,
  hold only that suit. There are two passes.
source: PySolFC
deck: {copies: 2}
tableau:
  - {name: north, count: 4, deal: 1, capacity: 1, build: none, spaces: clubs}
  - {name: south, count: 4, deal: 1, capacity: 1, build: none, spaces: spades}
  - {name: west, count: 4, deal: 1, capacity: 1, build: none, spaces: hearts}
  - {name: east, count: 4, deal: 1, capacity: 1, build: none, spaces: diamonds}
foundation: {base: [AC, AS, AH, AD, AC, AS, AH, AD], deal: 1}
stock: {draw: 1}
waste: {}
redeal: {times: 1}
display:
  plan:
    - . . north
    - t9 . . f1 f5 . . t13
    - t10 f3 . s1 w1 . f4 t14
    - t11 f7 . . . . f8 t15
    - t12 . . f2 f6 . . t16
    - . . south
