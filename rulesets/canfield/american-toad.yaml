name: American Toad
description: >
  A two-deck Canfield in suit, with eight piles, an open reserve of twenty and two passes, a card at
  a time.
source: PySolFC
extends: double-canfield
reserve: {deal: 20, face-up: all}
tableau:
  count: 8
  build: {suit: same}
stock: {draw: 1}
redeal: {times: 1}
