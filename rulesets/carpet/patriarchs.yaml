name: Patriarchs
family: Carpet
description: >
  Each suit is built up from the ace and down from the king, from nine single cards and two passes.
source: PySolFC
deck: {copies: 2}
tableau: {count: 9, deal: 1, capacity: 1, build: none, refill: [waste, stock]}
foundation:
  - {base: ace, slots: by-suit, deal: 1}
  - {base: king, slots: by-suit, deal: 1, build: {direction: down}}
stock: {draw: 1}
waste: {}
redeal: {times: 1}
