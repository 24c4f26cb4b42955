name: Gotham
description: >
  New York with piles of three that build regardless of suit, and runs that move together.
source: PySolFC
extends: new-york
tableau:
  deal: 3
  build: {suit: any}
  move: runs
