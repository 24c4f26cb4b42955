name: Agnes Sorel
family: Gypsy
description: >
  Seven open piles build down in colour towards a dealt base rank. Only the stock, which deals a
  card to every pile, fills a space.
source: PySolFC
tableau:
  count: 7
  deal: rising
  build: {direction: down, suit: same-colour, wrap: true}
  move: runs
  spaces: none
foundation: {base: dealt, slots: by-suit}
stock: {draw-to: tableau}
