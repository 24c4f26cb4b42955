name: Spider Web
aliases: [Sea Spider]
description: >
  A one-deck Spider on seven open piles, with one cell. The stock deals even while there is a space.
source: PySolFC
extends: relaxed-spider
deck: {copies: 1}
tableau: {deal: [4, 4, 4, 3, 3, 3, 3], face-up: all}
cell: {count: 1}
