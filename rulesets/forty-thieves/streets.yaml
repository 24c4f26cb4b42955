name: Streets
description: Forty Thieves with piles that build in alternating colours.
source: PySolFC
extends: forty-thieves
tableau:
  build: {suit: alternate}
