name: Sultan Plus
description: >
  An easier Sultan, with eight places for waiting cards in place of six.
source: PySolFC
extends: sultan
tableau: {count: 8}
display:
  plan:
    - t1 . f1 f9 f2 . t5
    - t2 . f3 f5 f4 . t6
    - t3 . f7 f6 f8 . t7
    - t4 . s1 w1 . . t8
