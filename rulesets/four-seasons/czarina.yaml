name: Czarina
description: >
  Four Seasons in which the waste fills each space at once, so that none can be saved for later.
source: PySolFC
extends: four-seasons
tableau: {refill: waste}
waste: {refill: stock}
display:
  squared: tableau
  plan:
    - s1 . f1 t1 f2
    - w1 . t2 t3 t4
    - . . f3 t5 f4
