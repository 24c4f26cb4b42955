name: Intrigue
description: >
  Each queen starts a new pile as the stock is dealt. Build up from the sixes to the jacks and down
  from the fives to the kings, regardless of suit.
source: PySolFC, but the first queen is taken out so that the others stay evenly shuffled
extends: salic-law
tableau:
  start: queen
  takes: {when: {empty: stock, size: 1}}
foundation:
  - {count: 8, base: six, capacity: 6, build: {suit: any}}
  - {count: 8, base: five, capacity: 6, build: {direction: down, suit: any}}
stock:
  draw-steps: [{to: tableau, next-pile-at: queen}]
display:
  plan: [s1 f1-f8, . f9-f16, . tableau]
