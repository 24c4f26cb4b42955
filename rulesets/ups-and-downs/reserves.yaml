name: Reserves
description: >
  Alhambra with four long reserves of twelve, and a pile that builds both ways regardless of suit.
source: PySolFC
extends: alhambra
reserve: {count: 4, deal: 12}
tableau:
  build: {suit: any}
redeal: {steps: [{gather: tableau}, {to: tableau}]}
