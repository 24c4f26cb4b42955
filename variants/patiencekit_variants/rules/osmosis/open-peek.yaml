name: Open Peek
description: >
  Osmosis with every card in sight: four piles of five, and 32 cards that are all free. The first
  card that you play sets the base rank.
source: PySolFC
extends: peek
tableau: {deal: 5}
reserve: {count: 32, grid: {columns: 8}, deal: 1}
foundation: {base: chosen}
stock: none
waste: none
redeal: none
