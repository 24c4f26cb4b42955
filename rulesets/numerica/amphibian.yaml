name: Amphibian
description: Toad with only four cards to choose from at a time, and foundations that ignore suit.
source: PySolFC, but without its click on the stock, which does nothing
extends: numerica-2-decks
tableau: {count: 5, takes: {from: reserve}}
reserve:
  count: 4
  deal: 1
  refill-steps: [{to: reserve, when: {empty: reserve}}]
stock: {draw: none}
waste: none
