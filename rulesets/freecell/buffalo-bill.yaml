name: Buffalo Bill
family: FreeCell
description: >
  Twenty-six fans of four, with no building at all. Eight cells are the only way to reach the cards
  that the rising and falling foundations need.
source: PySolFC
deck: {copies: 2}
tableau: {count: 26, deal: 4, build: none, spaces: none}
cell: {count: 8}
foundation:
  - {base: ace, slots: by-suit}
  - {base: king, slots: by-suit, build: {direction: down}}
display: {columns: 7, sideways: tableau}
