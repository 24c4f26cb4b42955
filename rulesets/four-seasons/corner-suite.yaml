name: Corner Suite
family: Four Seasons
description: >
  A square of nine piles starts empty and builds down regardless of suit. Only the waste fills a
  space, and the aces go to the corners.
source: PySolFC
tableau: {count: 9, spaces: {from: waste}}
foundation: {slots: by-suit}
stock: {draw: 1}
waste: {}
display:
  squared: tableau
  plan:
    - f1 s1 w1 . f2
    - . t1-t3 .
    - . t4-t6 .
    - f3 t7-t9 f4
