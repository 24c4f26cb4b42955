name: Regal Family
family: Ups and Downs
description: >
  The stock is dealt round a ring of twenty piles, which build both ways in suit once it is gone.
  The foundations end on a king, a queen and six jacks.
source: PySolFC
deck: {copies: 2}
tableau:
  count: 20
  deal: 1
  build: {direction: up-or-down, suit: same}
  takes: {when: {empty: stock}}
  spaces: none
foundation:
  - {base: [TC, TC, TS, TS, TH, TH], build: {direction: down}}
  - {count: 1, base: AD}
  - {count: 1, base: JD, build: {direction: down}}
stock: {draw-to: tableau}
display:
  squared: tableau
  plan:
    - t1-t7
    - t20 . f1 f3 f5 . t8
    - t19 . f7 s1 f8 . t9
    - t18 . f2 f4 f6 . t10
    - t17 t16 t15 t14 t13 t12 t11
