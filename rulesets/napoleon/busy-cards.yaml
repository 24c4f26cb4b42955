name: Busy Cards
family: Napoleon
description: >
  Twelve open piles build both ways in suit, for foundations that go up and down. Each of six cells
  gives its card back only once the two piles under it are empty.
source: PySolFC
deck: {copies: 2}
tableau:
  count: 12
  deal: 8
  build: {direction: up-or-down, suit: same}
cell:
  count: 6
  move-when:
    empty: [{partner: [t1, t3, t5, t7, t9, t11]}, {partner: [t2, t4, t6, t8, t10, t12]}]
foundation:
  - {base: ace, slots: by-suit, deal: 1}
  - {base: king, slots: by-suit, deal: 1, build: {direction: down}}
display:
  plan:
    - . . foundation
    - c1 . c2 . c3 . c4 . c5 . c6
    - tableau
