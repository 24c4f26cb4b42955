name: Thumb and Pouch
description: >
  An easier Klondike in one pass, where a card goes on any suit but its own and any card fills a
  space.
source: PySolFC
extends: klondike
tableau:
  build: {suit: different}
  spaces: any
foundation: {move: none}
redeal: none
