name: Chelicera
family: Spider
description: >
  An open Scorpion whose suits are sorted where they lie. The stock comes into play only by dealing
  three cards into each space that you make.
source: PySolFC, but without its deal from the stock, which moves no card
tableau:
  deal: [4, 4, 4, 4, 7, 7, 7]
  build: {direction: down, suit: same}
  move: any
  spaces: king
  refill-steps: [{to: this, cards: 3}]
stock: {draw: none}
win:
  empty: stock
  every: tableau
  is: [empty, {size: 13, run: {direction: down, suit: same}}]
