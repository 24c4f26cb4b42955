name: Trigon
description: Klondike with piles that build in suit.
source: PySolFC
extends: klondike
tableau:
  build: {suit: same}
foundation: {move: none}
