name: Chinaman
description: >
  Klondike in which a card goes on any suit but its own. The stock turns in threes, for two passes.
source: PySolFC
extends: thumb-and-pouch
tableau: {spaces: king}
stock: {draw: 3}
redeal: {times: 1}
