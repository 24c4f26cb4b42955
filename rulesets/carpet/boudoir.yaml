name: Boudoir
family: Carpet
description: >
  With no tableau and three passes, build each suit up from the ace and down from the ten, and find
  a jack for each queen.
source: PySolFC, but the places of the queens and jacks are foundations, which it counts as tableau
deck: {copies: 2}
foundation:
  - {count: 4, base: ace, slots: by-suit}
  - {count: 4, base: queen, slots: by-suit, deal: 1, capacity: 1}
  - {count: 4, base: jack, slots: by-suit, capacity: 1}
  - {count: 4, base: ten, slots: by-suit, capacity: 11, build: {direction: down}}
stock: {draw: 1}
waste: {}
redeal: {times: 2}
display:
  plan: [. . f1-f4, s1 w1 f5-f8, . . f9-f12, . . f13-f16]
