name: Dolphin
description: >
  Start the one foundation with any card and build it upwards through the whole deck. The eight
  piles do not build, so four cells are your only way to dig.
source: PySolFC
extends: all-in-a-row
tableau: {count: 8, deal: rest}
cell: {count: 4}
foundation:
  build: {direction: up}
