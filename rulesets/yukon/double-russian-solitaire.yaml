name: Double Russian Solitaire
description: Russian Solitaire with two decks and ten piles.
source: PySolFC
extends: double-yukon
tableau:
  build: {suit: same}
