name: Super Flower Garden
description: La Belle Lucie with fans that build regardless of suit.
source: PySolFC
extends: la-belle-lucie
tableau:
  build: {suit: any}
