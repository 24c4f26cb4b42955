name: Faerie Queen
description: >
  Salic Law with the queens back in the pack to crown the foundations. Once the stock is dealt, the
  piles build down regardless of suit.
source: PySolFC, but the first king is taken out so that the others stay evenly shuffled
extends: salic-law
tableau:
  takes:
    - {when: {empty: stock, size: 1}}
    - {when: {empty: stock}, follows: {top: this, build: {direction: down, suit: any}}}
foundation:
  - {capacity: 12, build: {suit: any}}
display:
  plan: [s1 foundation, . tableau]
