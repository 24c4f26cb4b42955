name: Forty-Nine
description: >
  Seven open piles of seven build in alternating colours. Cards move singly, except that a run may
  go into a space.
source: PySolFC
extends: alternation
tableau:
  face-up: all
  takes: [{single: true}, {when: {empty: this}}]
