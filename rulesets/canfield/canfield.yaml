name: Canfield
family: Canfield
description: >
  The casino game: a blind reserve of thirteen fills the spaces, the stock turns in threes for as
  long as you like, and the first card dealt sets the base rank.
source: PySolFC
reserve: {deal: 13, face-up: top}
tableau:
  count: 4
  deal: 1
  build: {direction: down, suit: alternate, wrap: true}
  move: [one, pile]
  refill: reserve
foundation: {base: dealt, slots: by-suit}
stock: {draw: 3}
waste: {}
redeal: {times: unlimited}
