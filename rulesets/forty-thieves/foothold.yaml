name: Foothold
description: Eight piles of five build up or down in alternating colours, one card at a time.
source: PySolFC
extends: streets
tableau:
  count: 8
  deal: 5
  build: {direction: up-or-down}
