name: Flamenco
description: >
  An open Gypsy in which each suit is built once up from its ace and once down from its king.
source: PySolFC
extends: gypsy
tableau: {face-up: all}
foundation:
  - {count: 4, base: ace, slots: by-suit, deal: 1, move: one}
  - {count: 4, base: king, slots: by-suit, deal: 1, move: one, build: {direction: down}}
