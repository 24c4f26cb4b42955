name: Dumfries
family: Gypsy
description: >
  The stock's top card must be played before you see the next. Piles take the other colour, in the
  same rank or one lower, and move whole or a card at a time.
source: PySolFC
tableau:
  count: 8
  deal: 1
  build: [{direction: down, suit: alternate}, {direction: same-rank, suit: alternate}]
  move: [one, pile]
  run: {direction: any, suit: any}
foundation: {slots: by-suit}
stock: {draw: none, face-up: top, move: one}
