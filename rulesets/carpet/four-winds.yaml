name: Four Winds
family: Carpet
description: >
  Each ace has four places beside it, which once cleared take only its own suit. There are two
  passes through the stock.
source: PySolFC
tableau:
  - {count: 4, deal: 1, capacity: 1, build: none, spaces: clubs}
  - {count: 4, deal: 1, capacity: 1, build: none, spaces: spades}
  - {count: 4, deal: 1, capacity: 1, build: none, spaces: hearts}
  - {count: 4, deal: 1, capacity: 1, build: none, spaces: diamonds}
foundation: {base: [AC, AS, AH, AD], deal: 1}
stock: {draw: 1}
waste: {}
redeal: {times: 1}
display:
  plan:
    - . t9 t10 f3 t11 t12 .
    - t1 . . . . . t5
    - t2 . . . . . t6
    - f1 . s1 . w1 . f2
    - t3 . . . . . t7
    - t4 . . . . . t8
    - . t13 t14 f4 t15 t16 .
