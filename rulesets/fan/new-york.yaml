name: New York
family: Fan
description: >
  Each card of the stock is played or put on one of three heaps, and the deal sets the base rank.
  Eight piles build down in alternating colours, and cannot fill one another's spaces.
source: >
  PySolFC's code, which keeps spaces for the stock and the heaps although its description does not
deck: {copies: 2}
tableau:
  count: 8
  deal: 1
  build: {direction: down, suit: alternate, wrap: true}
  spaces: {from: [stock, cell]}
cell:
  count: 3
  capacity: unlimited
  build: {direction: any}
  takes: {from: stock}
foundation: {base: dealt, slots: by-suit}
stock: {draw: none, face-up: top, move: one}
