name: Deep
description: >
  Two decks lie in eight piles of thirteen. Eight cells, and runs that move together, help to dig
  them out.
source: PySolFC
extends: relaxed-freecell
deck: {copies: 2}
cell: {count: 8}
