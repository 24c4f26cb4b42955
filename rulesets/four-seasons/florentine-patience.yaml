name: Florentine Patience
description: >
  Four Seasons with a second pass through the stock.
source: PySolFC
extends: four-seasons
redeal: {times: 1}
display:
  squared: tableau
  plan:
    - s1 . f1 t1 f2
    - w1 . t2 t3 t4
    - . . f3 t5 f4
