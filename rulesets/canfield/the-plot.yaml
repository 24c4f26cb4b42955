name: The Plot
description: >
  Suits never matter, but the first foundation must be finished before any other starts. Until then
  a space takes only the base rank, and the reserve only ever plays up.
source: PySolFC
extends: rainbow
deck: {copies: 2}
reserve: {to: foundation}
tableau:
  count: 12
  move: one
  refill: none
  spaces:
    - {from: waste, cards: base}
    - {from: waste, when: {full: f1}}
foundation:
  slots: in-order
  build: {suit: any}
  spaces: {when: {full: f1}}
