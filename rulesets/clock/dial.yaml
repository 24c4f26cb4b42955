name: Dial
family: Clock
description: >
  Each hour of a clock collects its four cards in alternate colours, with the kings in the middle.
  There are two passes through the stock.
source: PySolFC
foundation:
  base: [ace, two, three, four, five, six, seven, eight, nine, ten, jack, queen, king]
  capacity: 4
  build: {direction: same-rank, suit: alternate}
stock: {draw: 1}
waste: {}
redeal: {times: 1}
display:
  plan:
    - s1 w1 . f11 f12 f1 .
    - . . f10 . . . f2
    - . . f9 . f13 . f3
    - . . f8 . . . f4
    - . . . f7 f6 f5 .
