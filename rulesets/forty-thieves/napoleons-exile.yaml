name: Napoleon's Exile
description: A gentler Forty Thieves, whose ten piles build regardless of suit.
source: PySolFC
extends: forty-thieves
tableau:
  build: {suit: any}
