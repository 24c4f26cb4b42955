name: Club
family: Fan
description: >
  Eleven fans build down in alternating colours while the stock is turned once. A card that reaches
  one of the upper three can never go back to the lower eight.
source: PySolFC
deck: {copies: 2}
tableau:
  - name: upper
    count: 3
    deal: 3
    face-down: 1
    build: {direction: down, suit: alternate}
    to: [upper, foundation]
  - name: lower
    count: 8
    deal: 3
    face-down: 1
    build: {direction: down, suit: alternate}
foundation: {slots: by-suit}
stock: {draw: 1}
waste: {}
display:
  plan:
    - s1 w1 foundation
    - upper . lower
