name: Display
family: Numerica
description: >
  Thirteen foundations are started in falling order of rank, and each takes eight cards downwards.
  On the first pass every card must be placed, if only on one of three heaps.
source: PySolFC
deck: {copies: 2}
cell:
  count: 3
  capacity: unlimited
  build: {direction: any, suit: any}
  takes: {from: waste, when: {pass: 1}}
foundation:
  count: 13
  base: any
  capacity: 8
  build: {direction: down, suit: any}
  spaces:
    follows: {bottom: left, build: {direction: down, suit: any, wrap: true}}
deal: [{to: f1}]
stock:
  draw-when: {any-of: [{pass: 2}, {empty: waste}]}
waste: {}
redeal:
  times: 1
  steps: [{move: waste, to: c1}, {gather: cell}]
display: {fanned: cell}
