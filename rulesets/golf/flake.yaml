name: Flake
description: >
  The deck lies open in six piles, and must all go onto one foundation, a rank up or down at a time.
  The piles build the same way.
source: PySolFC
extends: all-in-a-row
tableau:
  count: 6
  deal: rest
  build: {direction: up-or-down, wrap: true}
  spaces: any
