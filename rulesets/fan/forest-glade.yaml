name: Forest Glade
description: >
  Each suit has foundations for its odd ranks and for its even ones. The stock deals three cards to
  every empty fan, and twice all may be shuffled and dealt again.
source: PySolFC, but the redeal is a move of its own and not a click on the stock
extends: fan
deck: {copies: 2}
tableau: {count: 16, deal: 3}
foundation:
  - {count: 8, base: ace, slots: by-suit, capacity: 7, build: {step: 2}}
  - {count: 8, base: two, slots: by-suit, capacity: 6, build: {step: 2}}
stock:
  draw-when: {some: tableau, is: empty}
  draw-steps:
    - {to: {among: tableau, with: empty}, cards: 3, by: piles}
actions:
  reshuffle:
    times: 2
    when: {any-of: [{filled: tableau}, {empty: stock}]}
    steps:
      - gather: [tableau, stock]
      - shuffle
      - {to: tableau, cards: 3, by: piles}
