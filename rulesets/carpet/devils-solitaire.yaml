name: Devil's Solitaire
aliases: [Banner]
family: Carpet
description: >
  Eight runs are built one after another, regardless of suit. Each starts just above the top card of
  the reserve, which closes the run and clears it away.
source: PySolFC
deck: {copies: 2}
tableau: {count: 8, deal: 1, capacity: 1, build: none, spaces: none, refill: [waste, stock]}
reserve: {deal: 8, move: none}
foundation:
  - name: current
    count: 1
    base: any
    build: {suit: any}
    spaces:
      follows: {top: reserve, build: {direction: up, suit: any, wrap: true}}
  - {name: finished, count: 1, capacity: unlimited, takes: none}
stock: {draw: 1}
waste: {}
redeal: {times: 2}
after:
  - move: {to: current}
    when: {size: 12}
    steps:
      - {move: reserve, to: current}
      - {to: finished, from: current, cards: 13}
