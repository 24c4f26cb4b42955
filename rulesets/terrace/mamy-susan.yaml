name: Mamy Susan
family: Terrace
description: >
  Ten piles of four build down in alternating colours, with one pass through the stock. Six hidden
  cards in reserve can go only to the foundations.
source: PySolFC
deck: {copies: 2}
reserve: {deal: 6, face-up: top, to: foundation}
tableau:
  count: 10
  deal: 4
  build: {direction: down, suit: alternate}
foundation: {slots: by-suit}
stock: {draw: 1}
waste: {}
