name: Octave
description: >
  Build the foundations from ace to ten, and leave the court cards on the tableau. In the second
  pass, the stock keeps eight cards open in place of a waste.
source: PySolFC, but without its deal that does nothing in the second pass
extends: streets
reserve:
  count: 7
  deal: 0
  refill-steps: [{to: this, when: {pass: 2}}]
tableau: {count: 8, deal: 3}
foundation: {deal: 1, capacity: 10}
stock: {draw-when: {pass: 1}}
waste:
  refill-steps: [{to: this, when: {pass: 2}}]
redeal:
  times: 1
  steps: [{gather: waste}, {to: waste, cards: 1}, {to: reserve, cards: 1}]
win: {full: foundation, empty: [stock, waste, reserve]}
