name: Royal Rendezvous
aliases: [Royal Appointment]
family: Carpet
description: >
  Each suit is built once by ones, once by odd ranks and once by even, and its spare king waits
  apart. Sixteen single cards help with the one pass.
source: PySolFC
deck: {copies: 2}
tableau: {count: 16, deal: 1, capacity: 1, build: none, spaces: none, refill: [waste, stock]}
foundation:
  - {count: 4, base: king, slots: by-suit, capacity: 1}
  - {count: 4, base: ace, slots: by-suit, deal: 1}
  - {count: 4, base: two, slots: by-suit, deal: 1, capacity: 6, build: {step: 2}}
  - {count: 4, base: ace, slots: by-suit, deal: 1, capacity: 6, build: {step: 2}}
stock: {draw: 1}
waste: {}
display:
  plan:
    - s1 f1 f2 f5-f8 f3 f4
    - w1 f9 f10 f13-f16 f11 f12
    - . t1-t8
    - . t9-t16
