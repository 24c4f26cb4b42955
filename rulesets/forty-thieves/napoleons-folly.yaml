name: Napoleon's Folly
description: Forty Thieves in which a card goes on any suit but its own.
source: PySolFC
extends: forty-thieves
tableau:
  build: {suit: different}
