name: Vincent
description: >
  Bristol played in suit throughout, with runs that move together and kings that fill spaces.
source: PySolFC
extends: bristol
tableau:
  build: {suit: same}
  move: runs
  spaces: king
foundation:
  slots: by-suit
  build: {suit: same}
