name: Salic Law
family: Salic Law
description: >
  Each king starts a new pile as the stock is dealt, and opens the foundation above it. Build those
  from ace to jack; the queens only look on.
source: PySolFC, but the first king is taken out so that the others stay evenly shuffled
deck: {copies: 2}
tableau:
  count: 8
  start: king
  build: {direction: any}
  move-when: {size: {least: 2}}
  takes: {when: {size: 1}}
  spaces: none
foundation:
  - {name: queens, count: 8, base: queen, deal: 1, capacity: 1, build: none}
  - count: 8
    capacity: 11
    build: {suit: any, wrap: false}
    slots: any
    takes: {when: {filled: {partner: tableau}}}
stock:
  draw-steps: [{to: tableau, next-pile-at: king}]
win:
  empty: stock
  every: tableau
  is: {size: 1}
display:
  plan:
    - s1 queens
    - . f9-f16
    - . tableau
