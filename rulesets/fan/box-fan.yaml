name: Box Fan
description: Fan with alternating colours, and the aces already on the foundations.
source: PySolFC
extends: fan
tableau:
  count: 16
  deal: 3
  build: {suit: alternate}
foundation: {deal: 1}
