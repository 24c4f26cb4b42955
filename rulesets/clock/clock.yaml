name: Clock
aliases: [Travellers, Sundial, Clock Patience]
family: Clock
description: >
  Put each card at its hour, and turn up the next from the pile there. You win if the fourth king
  comes last, which is pure luck, one time in thirteen.
source: >-
  PySolFC, but the card in hand is on the waste, and placed cards lie beside their hour's pile, not
  under it
reserve: {deal: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3], face-up: none, move: none}
foundation:
  base: [ace, two, three, four, five, six, seven, eight, nine, ten, jack, queen, king]
  capacity: 4
  build: {direction: same-rank, suit: any}
waste: {deal: 1}
after:
  - {move: {to: foundation}, steps: [{move: {partner: reserve}, to: waste}]}
display:
  squared: reserve
  plan:
    - . . r11 r12 r1 . .
    - . . f11 f12 f1 . .
    - r10 f10 . w1 . f2 r2
    - r9 f9 . f13 . f3 r3
    - r8 f8 . r13 . f4 r4
    - . . f7 f6 f5 . .
    - . . r7 r6 r5 . .
