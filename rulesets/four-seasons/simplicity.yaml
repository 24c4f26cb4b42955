name: Simplicity
description: >
  Four Seasons with twelve piles in place of the cross, which build in alternate colours.
source: PySolFC
extends: four-seasons
tableau: {count: 12, build: {suit: alternate}}
display:
  squared: tableau
  plan:
    - f1 . . s1 w1 . . f2
    - . t1-t6 .
    - . t7-t12 .
    - f3 . . . . . . f4
