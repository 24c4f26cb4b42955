name: Variegated Canfield
description: >
  Double Canfield with the aces already out and the reserve face up, but only three passes.
source: PySolFC
extends: double-canfield
reserve: {face-up: all}
tableau:
  build: {wrap: false}
foundation: {base: ace, deal: 1}
redeal: {times: 2}
