name: Phalanx
description: >
  Carpet with a wedge of fifteen places, and aces that must be found first.
source: PySolFC
extends: carpet
tableau: {count: 15}
foundation: {deal: 0}
display:
  plan:
    - s1 w1 . . t1 . . f1 f2
    - . . . t2 t3 . . f3 f4
    - . . . t4-t6
    - . . t7-t10
    - . . t11-t15
