name: Eiffel Tower
family: Pairing
description: >
  Twenty cards make a tower. Use up the stock by laying each card on one that it makes fourteen
  with.
source: PySolFC
deck: {copies: 2}
tableau:
  count: 20
  deal: 1
  build: {direction: any, sum: 14}
  move: none
stock: {draw: 1}
waste: {}
win: {empty: [stock, waste]}
display:
  squared: tableau
  plan:
    - s1 w1 . . t1
    - . . . t2 . t3
    - . . . t4 t5 t6
    - . . t7 t8 . t9 t10
    - . . t11-t15
    - . . t16-t20
