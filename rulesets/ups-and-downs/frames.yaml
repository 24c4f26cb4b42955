name: Frames
description: >
  Cards pass from the waste into a picture of twelve, along their row or column to the frame, and
  only from there to foundations that go up and down again.
source: PySolFC
extends: union-square
tableau: {count: 14}
reserve:
  - count: 4
    deal: 1
    refill: [waste, stock]
    to: [{partner: [t1, t3, t5, t7]}, {partner: [t2, t4, t6, t8]}, t9, t12]
  - count: 4
    deal: 1
    refill: [waste, stock]
    to: [{partner: [t1, t3, t5, t7]}, {partner: [t2, t4, t6, t8]}, t10, t13]
  - count: 4
    deal: 1
    refill: [waste, stock]
    to: [{partner: [t1, t3, t5, t7]}, {partner: [t2, t4, t6, t8]}, t11, t14]
waste: {move: none}
display:
  plan:
    - s1 f1 t1 t3 t5 t7 f2
    - w1 t9 r1-r4 t12
    - . t10 r5-r8 t13
    - . t11 r9-r12 t14
    - . f3 t2 t4 t6 t8 f4
