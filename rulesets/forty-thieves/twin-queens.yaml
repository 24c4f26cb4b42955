name: Twin Queens
description: >
  Congress in suit, with two passes. Foundations start from the king and go round to end on the
  queen.
source: PySolFC
extends: congress
tableau:
  build: {suit: same}
foundation: {base: king}
redeal: {times: 1}
