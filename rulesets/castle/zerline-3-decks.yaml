name: Zerline (3 Decks)
description: Zerline with three decks, and room for six cards on the heap.
source: PySolFC
extends: zerline
deck: {copies: 3}
cell: {capacity: 6}
