name: S Patience
description: >
  Thirteen foundations, one of each rank, wind in the shape of an S. Each takes seven more cards
  regardless of suit, and there are only two heaps for the rest.
source: PySolFC
extends: numerica
deck: {copies: 2}
tableau: {count: 2}
foundation:
  base: [seven, eight, nine, ten, jack, queen, king, ace, two, three, four, five, six]
  deal: 1
  capacity: 8
display:
  plan:
    - . f4 f3 f2 f1 . s1 w1
    - f5
    - . f6 f7 f8
    - . . . . f9
    - f13 f12 f11 f10 . . t1 t2
