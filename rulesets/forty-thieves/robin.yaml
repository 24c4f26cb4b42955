name: Robin
family: Forty Thieves
description: >
  There is no waste: the top card of the stock must be placed before the next shows. Twelve piles
  take the other colour, equal or one lower, and move singly or whole.
source: PySolFC
deck: {copies: 2}
tableau:
  count: 12
  deal: 1
  build: [{direction: down, suit: alternate}, {direction: same-rank, suit: alternate}]
  move: [one, pile]
  run: {direction: any, suit: any}
foundation: {slots: by-suit}
stock: {draw: none, face-up: top, move: one}
