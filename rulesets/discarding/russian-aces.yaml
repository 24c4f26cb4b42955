name: Russian Aces
description: >
  Aces Up in which the stock fills only the spaces, if there are any, and leaves the other piles
  uncovered.
source: PySolFC
extends: aces-up-5
tableau: {count: 4}
stock:
  draw-to: {among: tableau, with: [empty, {filled: tableau}]}
win: {filled: tableau}
