name: Marshal
family: Ups and Downs
description: >
  Twenty-four piles build both ways in suit, and each deal covers them all. Cards may pass between
  the rising and the falling foundation of a suit.
source: PySolFC
deck: {copies: 2}
tableau:
  count: 24
  deal: 1
  build: {direction: up-or-down, suit: same}
  spaces: none
  refill: stock
foundation:
  - {base: ace, slots: by-suit, move: one, to: foundation}
  - {base: king, slots: by-suit, build: {direction: down}, move: one, to: foundation}
stock: {draw-to: tableau}
display: {columns: 6, squared: tableau}
