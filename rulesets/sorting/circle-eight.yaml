name: Circle Eight
family: Sorting
description: >
  Eight piles in a ring build upwards and round the corner, from the waste alone. Place the whole
  stock on them in two passes.
source: PySolFC
tableau: {count: 8, deal: 1, build: {direction: up, wrap: true}, move: none}
stock: {draw: 1}
waste: {}
redeal: {times: 1}
win: {empty: [stock, waste]}
display:
  squared: tableau
  plan:
    - . t1 t2 t3 .
    - t8 s1 . w1 t4
    - . t7 t6 t5 .
