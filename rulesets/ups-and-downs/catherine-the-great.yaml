name: Catherine the Great
family: Ups and Downs
description: >
  Seven queens are built down in suit around a king of hearts, who is built up to his queen. Ten
  piles that build upwards help with the single pass.
source: PySolFC
deck: {copies: 2}
tableau:
  count: 10
  deal: 1
  build: {direction: up, suit: any, wrap: true}
  spaces: none
  refill: [waste, stock]
foundation:
  - {base: [QC, QC, QS, QS, QH, QD, QD], deal: 1, build: {direction: down}}
  - {count: 1, base: KH, deal: 1}
stock: {draw: 1}
waste: {}
display:
  plan:
    - s1 w1 . f3 f5 f4
    - . . . f2 f8 f6
    - . . . f1 . f7
    - tableau
