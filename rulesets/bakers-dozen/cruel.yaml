name: Cruel
description: >
  Twelve piles build down in suit. As often as you like, they are picked up in order and laid out in
  fours again, unshuffled.
source: PySolFC
extends: bakers-dozen
tableau:
  count: 12
  sink: none
  build: {suit: same}
foundation: {deal: 1}
redeal: {times: unlimited, gather: tableau}
