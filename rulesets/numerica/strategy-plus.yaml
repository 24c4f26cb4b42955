name: Strategy Plus
description: >
  Strategy with only six heaps. The aces stay in the stock, and go up by themselves as they appear.
source: PySolFC
extends: strategy
tableau: {count: 6}
foundation: {deal: 0}
after:
  - {always: true, steps: [{play: stock, to: foundation, cards: ace}]}
