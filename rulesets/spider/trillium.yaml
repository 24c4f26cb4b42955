name: Trillium
family: Spider
description: >
  Sort two decks into eight runs from king to ace in alternating colours, with no foundations to
  clear them away. The stock deals a card to all thirteen piles.
source: PySolFC, but the game is not won while cards remain in the stock
deck: {copies: 2}
tableau:
  count: 13
  deal: 4
  face-up: alternate
  build: {direction: down, suit: alternate}
  move: runs
stock: {draw-to: tableau}
win:
  empty: stock
  every: tableau
  is: [empty, {size: 13, run: {direction: down, suit: alternate}}]
