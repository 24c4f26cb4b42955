name: Russian Solitaire
description: Yukon with piles that build in suit.
source: PySolFC
extends: yukon
tableau:
  build: {suit: same}
