name: Scorpion Tail
description: Scorpion in alternating colours, both for building and for the runs that come off.
source: PySolFC
extends: scorpion
tableau:
  build: {suit: alternate}
foundation:
  build: {suit: alternate}
