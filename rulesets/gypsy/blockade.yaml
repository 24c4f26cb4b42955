name: Blockade
description: >
  Twelve piles build down in suit and fill their own spaces from the stock, which also deals a card
  to every pile.
source: PySolFC
extends: gypsy
tableau:
  count: 12
  deal: 1
  build: {suit: same}
  refill: stock
foundation: {move: none}
