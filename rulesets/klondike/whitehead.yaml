name: Whitehead
description: >
  Klondike dealt face up and played in one pass. Piles build in colour, only runs in suit move
  together, and any card fills a space.
source: PySolFC
extends: klondike
tableau:
  face-up: all
  build: {suit: same-colour}
  run: {suit: same}
  spaces: any
foundation: {move: none}
redeal: none
