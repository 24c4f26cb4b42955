name: Legion
description: >
  Klondike in one pass, from a wedge of eight piles in which every other card is face down.
source: PySolFC
extends: klondike
tableau: {count: 8, deal: [1, 3, 5, 7, 7, 5, 3, 1], face-up: alternate}
foundation: {move: none}
redeal: none
