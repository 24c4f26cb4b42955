name: Toni
family: Salic Law
description: >
  The stock is dealt three times over twelve piles that never build. The aces and kings stand in a
  T, and may trade cards where they meet.
source: PySolFC
deck: {copies: 2}
tableau: {count: 12, deal: 1, build: none, spaces: none}
foundation:
  - {base: ace, slots: by-suit, deal: 1, move: one, to: foundation}
  - {base: king, slots: by-suit, deal: 1, build: {direction: down}, move: one, to: foundation}
stock: {draw-to: tableau}
redeal:
  times: 2
  steps:
    - gather: {reversed: tableau}
    - to: tableau
display:
  squared: tableau
  plan:
    - . . f1 f2 f5 f3 f4
    - t1-t3 . f6 . t4-t6
    - t7-t9 . f7 . t10-t12
    - s1 . . . f8
