name: Idle Aces
family: Carpet
description: >
  Three passes feed foundations that go down from the kings and up from the twos, regardless of
  suit. One ace of each suit sits idle in a corner.
source: PySolFC as it plays, though its description builds in suit
deck: {copies: 2}
foundation:
  - {count: 4, base: [KC, KS, KH, KD], deal: 1, build: {direction: down, suit: any}}
  - {count: 4, base: [2C, 2S, 2H, 2D], deal: 1, capacity: 12, build: {suit: any}}
  - {count: 4, base: ace, slots: by-suit, capacity: 1}
stock: {draw: 1}
waste: {}
redeal: {times: 2}
display:
  plan:
    - s1 f9 f1 f10
    - w1 . f5
    - f2 f6 . f7 f3
    - . . f8
    - . f11 f4 f12
