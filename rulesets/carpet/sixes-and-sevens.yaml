name: Sixes and Sevens
family: Carpet
description: >
  The sevens go up to the kings and the sixes down to the aces, in suit and in one pass. Nine places
  each hold a card until it is wanted.
source: PySolFC
deck: {copies: 2}
tableau: {count: 9, deal: 1, capacity: 1, build: none}
foundation:
  - {count: 8, base: seven, slots: by-suit, deal: 1, capacity: 7}
  - {count: 8, base: six, slots: by-suit, deal: 1, capacity: 6, build: {direction: down}}
stock: {draw: 1}
waste: {}
display:
  plan: [f1-f4 . t1-t3, f5-f8 . t4-t6, f9-f12 . t7-t9, f13-f16 . s1 w1]
