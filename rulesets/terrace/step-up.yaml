name: Step-Up
family: Terrace
description: >
  Cards climb from nine piles to a step of thirteen cells, and from there to the foundations, but
  never come down. A gap in the step allows only three more draws.
source: PySolFC
deck: {copies: 2}
tableau:
  count: 9
  deal: 1
  build: {suit: alternate, wrap: true}
  takes: {from: [tableau, waste]}
cell: {count: 13, deal: 1}
foundation:
  base: dealt
  slots: by-suit
  takes: [{from: [cell, waste]}, {when: {some: cell, is: empty}}]
counters: {draws: {most: 3}}
stock:
  draw-when:
    any-of: [{filled: cell}, {counter: {draws: {most: 2}}}]
waste: {}
after:
  - {draw: true, add: {draws: 1}}
  - {draw: true, when: {filled: cell}, steps: [{set: {draws: 0}}]}
display:
  plan: [s1 w1 . foundation, cell, . . tableau]
