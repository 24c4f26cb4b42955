name: Triple Russian Solitaire
description: Russian Solitaire with three decks and thirteen piles.
source: PySolFC
extends: triple-yukon
tableau:
  build: {suit: same}
