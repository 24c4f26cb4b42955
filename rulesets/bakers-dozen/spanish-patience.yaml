name: Spanish Patience
description: Baker's Dozen with foundations that build in alternating colours.
source: PySolFC
extends: bakers-dozen
foundation:
  build: {suit: alternate}
