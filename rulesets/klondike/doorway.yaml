name: Doorway
aliases: [Solstice]
family: Klondike
description: >
  Five piles build down regardless of suit, a card at a time and in one pass. One doorpost can hold
  a king for you, and the other a queen.
source: PySolFC
tableau:
  count: 5
  deal: 1
  build: {direction: down, suit: any}
cell:
  - {takes: king}
  - {takes: queen}
foundation: {slots: by-suit}
stock: {draw: 1}
waste: {}
display:
  plan:
    - s1 w1 . foundation
    - c1 tableau c2
