name: Gold Mine
description: >
  Klondike that starts with seven empty piles, which take any card. The stock turns in threes, and
  only once.
source: PySolFC
extends: klondike-by-threes
tableau: {deal: 0, face-up: all, spaces: any}
foundation: {move: none}
redeal: none
