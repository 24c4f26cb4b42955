name: Ceiling Fan
description: Fan with building in alternating colours.
source: PySolFC
extends: fan
tableau:
  build: {suit: alternate}
