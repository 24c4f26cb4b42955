name: Contradance
aliases: [Cotillion]
family: Carpet
description: >
  The sixes go up to the queens and the fives down to the kings, straight from the waste in two
  passes. Luck decides nearly everything.
source: PySolFC
deck: {copies: 2}
foundation:
  - {count: 8, base: five, slots: by-suit, deal: 1, capacity: 6, build: {direction: down}}
  - {count: 8, base: six, slots: by-suit, deal: 1, capacity: 7}
stock: {draw: 1}
waste: {}
redeal: {times: 1}
display:
  plan: [s1 f1-f8, w1 f9-f16]
