name: Haystack
description: Needle with a heap that holds only eight cards, and so starts full.
source: PySolFC
extends: needle
cell: {capacity: 8}
