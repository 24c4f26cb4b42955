name: Octagon
description: >
  The eight aces stand in a ring, with a pile of five in each corner. Spaces fill themselves, and
  there are four passes.
source: PySolFC
extends: san-juan-hill
tableau: {count: 4, deal: 5, refill: [waste, stock]}
redeal: {times: 3}
display:
  plan:
    - t1 . f1 f2 . t2
    - f3 f4 s1 w1 f5 f6
    - t3 . f7 f8 . t4
