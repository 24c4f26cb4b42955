name: York
description: >
  Two decks lie open in twelve piles, with no stock. Play as in Spider, but runs wrap, and any
  thirteen in suit come off.
source: PySolFC
extends: mrs-mop
tableau:
  count: 12
  deal: [8, 8, 9, 9, 9, 9, 9, 9, 9, 9, 8, 8]
  build: {wrap: true}
foundation: {base: any}
