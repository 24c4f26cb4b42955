name: Big Ben
aliases: [Father Time]
family: Clock
description: >
  Build twelve foundations in suit until each shows its hour. A pile with fewer than three cards
  takes nothing until the stock has topped it up.
source: PySolFC
deck: {copies: 2}
tableau:
  count: 12
  deal: 3
  build: {suit: same, wrap: true}
  takes: {when: {size: {least: 3}}}
foundation:
  base: [2C, 3H, 4S, 5D, 6C, 7H, 8S, 9D, TC, JH, QS, KD]
  capacity: [8, 8, 8, 8, 9, 9, 9, 9, 9, 9, 9, 9]
  deal: 1
stock:
  draw-steps:
    - {to: waste, when: {every: tableau, is: {size: {least: 3}}}}
    - {repeat: 3, steps: [{to: {among: tableau, with: {size: {most: 2}}}}]}
waste: {}
display:
  plan:
    - s1 w1 . . . f3 f4 f5
    - . . . . f2 . . . f6
    - . . . . f1 . . . f7
    - . . . . f12 . . . f8
    - . . . . . f11 f10 f9
    - tableau
