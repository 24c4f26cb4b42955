name: Colorado
description: >
  Twenty heaps take any card from the waste. Each suit is built once up from the ace and once down
  from the king.
source: PySolFC's help page; its program can leave a space unfilled
extends: numerica
deck: {copies: 2}
tableau: {count: 20, deal: 1, refill: [waste, stock]}
foundation:
  - {base: ace, slots: by-suit, deal: 1}
  - {base: king, slots: by-suit, deal: 1, build: {direction: down}}
