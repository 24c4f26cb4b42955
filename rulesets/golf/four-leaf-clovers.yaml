name: Four Leaf Clovers
description: >
  One foundation climbs round and round through the whole deck. Its thirteen piles of four build up
  or down on one another, but a space is lost for good.
source: PySolFC
extends: all-in-a-row
tableau:
  build: {direction: up-or-down, wrap: true}
foundation:
  base: ace
  build: {direction: up}
