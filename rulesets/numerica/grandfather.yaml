name: Grandfather
description: >
  Twenty places each hold two cards of any kind, while the suits are built up from the aces and down
  from the kings. There are two passes.
source: PySolFC's help page; its program can leave a space unfilled
extends: colorado
tableau: {capacity: 2}
foundation:
  - {base: ace, slots: by-suit}
  - {base: king, slots: by-suit, build: {direction: down}}
waste: {capacity: unlimited}
redeal: {times: 1}
