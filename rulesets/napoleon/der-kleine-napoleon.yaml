name: Der kleine Napoleon
description: >
  Eight wings build both ways in suit, and your first card to a foundation settles whether all go up
  or down. The cell keeps its card until one of its two guard piles is gone.
source: PySolFC
extends: der-freie-napoleon
display:
  sideways: tableau
  plan:
    - t1 f1 t2
    - t3 f2 t4
    - t5 f3 t6
    - t7 f4 t8
    - t9 c1 t10
