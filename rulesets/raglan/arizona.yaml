name: Arizona
description: Phoenix with piles that build regardless of suit, which makes it far easier.
source: PySolFC
extends: phoenix
tableau:
  build: {suit: any}
