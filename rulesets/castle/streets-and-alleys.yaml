name: Streets and Alleys
description: Eight open piles that build down regardless of suit, with the aces still to be dug out.
source: PySolFC
extends: fortress
tableau:
  count: 8
  build: {suit: any}
