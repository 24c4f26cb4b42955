name: Eastcliff
description: >
  Klondike with seven piles of three, one pass through the stock, and spaces open to any card.
source: PySolFC
extends: klondike
tableau: {deal: 3, spaces: any}
foundation: {move: none}
redeal: none
