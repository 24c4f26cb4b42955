name: Moosehide
description: Yukon in which a card goes on any suit but its own.
source: PySolFC
extends: yukon
tableau:
  build: {suit: different}
