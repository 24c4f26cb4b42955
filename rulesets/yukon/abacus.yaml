name: Abacus
family: Yukon
description: >
  Yukon crossed with Calculation. Clubs count by ones, spades by twos, hearts by threes and diamonds
  by fours, up on the foundations and down on the piles.
source: PySolFC
tableau:
  count: 7
  deal: rising
  build:
    - {direction: down, suit: same, wrap: true, not-onto: [spades, hearts, diamonds]}
    - {direction: down, suit: same, wrap: true, step: 2, not-onto: [clubs, hearts, diamonds]}
    - {direction: down, suit: same, wrap: true, step: 3, not-onto: [clubs, spades, diamonds]}
    - {direction: down, suit: same, wrap: true, step: 4, not-onto: [clubs, spades, hearts]}
  move: any
foundation:
  - {count: 1, base: AC, deal: 1}
  - {count: 1, base: 2S, deal: 1, build: {step: 2}}
  - {count: 1, base: 3H, deal: 1, build: {step: 3}}
  - {count: 1, base: 4D, deal: 1, build: {step: 4}}
stock: {draw-to: tableau}
