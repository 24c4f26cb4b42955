name: Skippy
family: Fan
description: >
  Sixteen fans build down regardless of suit, helped by four cells and one pass through the stock.
  The deal sets the base rank, and only the rank below it fills a space.
source: PySolFC
deck: {copies: 2}
tableau:
  count: 16
  deal: 4
  build: {direction: down, wrap: true}
  spaces: below-base
cell: {count: 4}
foundation: {base: dealt, slots: by-suit}
stock: {draw: 1}
waste: {}
