name: Dutch Solitaire
family: Ups and Downs
description: >
  Five aces start foundations that go up or down at will, regardless of suit. Six deep piles and one
  pass through the stock must all be played onto them.
source: PySolFC
deck: {copies: 2}
tableau: {count: 6, deal: 10, build: {direction: up-or-down, suit: any}}
foundation:
  base: [AC, AC, AS, AS, AD]
  deal: 1
  capacity: unlimited
  build: {direction: up-or-down, suit: any}
stock: {draw: 1}
waste: {}
display:
  squared: tableau
  plan:
    - s1 w1 . t1
    - . . f2 . f3
    - t2 t3 . f1 . t4 t5
    - . . f4 . f5
    - . . . t6
