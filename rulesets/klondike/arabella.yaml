name: Arabella
description: >
  An open Triple Klondike in one pass. Piles build regardless of suit, but only runs in suit move
  together.
source: PySolFC
extends: triple-klondike
tableau:
  face-up: all
  build: {suit: any}
  run: {suit: same}
foundation: {move: none}
redeal: none
