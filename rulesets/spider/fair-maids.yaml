name: Fair Maids
description: >
  A one-deck Spider in seven piles of four. Runs must alternate in colour to move, and to come off.
source: PySolFC
extends: spiderette
tableau:
  deal: 4
  run: {suit: alternate}
foundation:
  build: {suit: alternate}
