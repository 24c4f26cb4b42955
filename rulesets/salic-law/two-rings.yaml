name: Two Rings
family: Salic Law
description: >
  A ring of sevens goes up and a ring of sixes goes down, in suit. The stock is dealt twice over
  eight piles that never build.
source: PySolFC
deck: {copies: 2}
tableau: {count: 8, deal: 1, build: none, spaces: none}
foundation:
  - {count: 8, base: seven, slots: by-suit, deal: 1, capacity: 7}
  - {count: 8, base: six, slots: by-suit, deal: 1, capacity: 6, build: {direction: down}}
stock: {draw-to: tableau}
redeal:
  times: 1
  steps:
    - gather: {reversed: tableau}
    - to: tableau
display:
  squared: tableau
  plan:
    - . f8 f1 f2 . f16 f9 f10
    - . f7 . f3 . f15 . f11
    - . f6 f5 f4 . f14 f13 f12
    - s1 tableau
