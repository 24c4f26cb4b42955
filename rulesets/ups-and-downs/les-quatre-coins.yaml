name: Les Quatre Coins
aliases: [Four Corners, Cornerstones, Corner Patience]
family: Ups and Downs
description: >
  While the stock is being dealt, a side pile builds only on the foundation beside it, and a corner
  on any. After that the piles build both ways, and there are two redeals.
source: PySolFC
deck: {copies: 2}
tableau:
  count: 12
  deal: 1
  build: {direction: up-or-down, suit: any}
  takes: {when: {empty: stock}}
  spaces: none
foundation:
  - base: ace
    slots: [clubs, spades, hearts, diamonds]
    takes:
      - {from: [t1, t2, t3, t4, {partner: [t5, t6, t7, t8]}]}
      - {when: {any-of: [{empty: this}, {empty: stock}]}}
  - base: king
    slots: [clubs, spades, hearts, diamonds]
    build: {direction: down}
    takes:
      - {from: [t1, t2, t3, t4, {partner: [t9, t10, t11, t12]}]}
      - {when: {any-of: [{empty: this}, {empty: stock}]}}
stock:
  draw-to: [t1, t5, t6, t7, t8, t3, t2, t9, t10, t11, t12, t4]
redeal:
  times: 2
  steps:
    - gather: {reversed: tableau}
    - to: [t1, t5, t6, t7, t8, t3, t2, t9, t10, t11, t12, t4]
display:
  squared: tableau
  plan:
    - t1 . . . . t2 s1
    - . t5 f1 f5 t9
    - . t6 f2 f6 t10
    - . t7 f3 f7 t11
    - t3 t8 f4 f8 t12 t4
