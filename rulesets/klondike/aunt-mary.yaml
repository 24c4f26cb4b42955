name: Aunt Mary
description: >
  A very hard Klondike in one pass: six piles of six, each hiding one card more than the last.
source: PySolFC
extends: klondike
tableau: {count: 6, deal: 6, face-up: all, face-down: [0, 1, 2, 3, 4, 5]}
foundation: {move: none}
redeal: none
