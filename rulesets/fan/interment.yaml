name: Interment
description: >
  New York built in suit from the aces, with spaces filled at once from the stock. Thirteen buried
  cards come up through five reserve places.
source: PySolFC, but the three heaps are cells, which its recorded play leaves out
extends: new-york
reserve:
  - {name: grave, deal: 13, face-up: none, move: none}
  - {count: 5, deal: 1, refill: grave}
tableau:
  build: {suit: same, wrap: false}
  spaces: any
  refill: stock
foundation: {base: ace}
