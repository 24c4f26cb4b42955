name: Box Kite
family: Ups and Downs
description: >
  Twelve piles ring the aces and kings, and build both ways and round the corner, regardless of
  suit. Spaces stay empty and there is no redeal.
source: PySolFC
deck: {copies: 2}
tableau:
  count: 12
  deal: 8
  build: {direction: up-or-down, suit: any, wrap: true}
  spaces: none
foundation:
  - {base: king, slots: by-suit, deal: 1, build: {direction: down}}
  - {base: ace, slots: by-suit, deal: 1}
display:
  squared: tableau
  plan:
    - . t1-t4
    - t12 f1-f4 t5
    - t11 f5-f8 t6
    - . t10 t9 t8 t7
