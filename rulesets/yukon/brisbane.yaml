name: Brisbane
description: An easy Yukon, which builds regardless of suit and lets any card fill a space.
source: PySolFC
extends: queensland
tableau:
  build: {suit: any}
