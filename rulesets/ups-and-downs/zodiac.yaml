name: Zodiac
family: Ups and Downs
description: >
  First build the whole stock onto twenty-four piles, both ways in suit, with eight cells to help.
  Only then do the foundations open.
source: PySolFC as it plays, where cards never pass between the piles
deck: {copies: 2}
tableau:
  count: 24
  deal: 1
  build: {direction: up-or-down, suit: same}
  spaces: none
  to: foundation
cell: {count: 8, deal: 1}
foundation:
  - {base: ace, slots: by-suit, takes: {when: {empty: [stock, waste]}}}
  - {base: king, slots: by-suit, build: {direction: down}, takes: {when: {empty: [stock, waste]}}}
stock: {draw: 1}
waste: {}
redeal: {times: unlimited}
display:
  squared: tableau
  plan: [t1-t12, s1 w1 foundation, . . cell, t13-t24]
