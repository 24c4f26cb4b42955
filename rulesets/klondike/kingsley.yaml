name: Kingsley
description: >
  Klondike upside down, in one pass: foundations go down from the king, piles go up, and aces fill
  spaces.
source: PySolFC
extends: klondike
tableau:
  build: {direction: up}
  spaces: ace
foundation:
  base: king
  build: {direction: down}
  move: none
redeal: none
