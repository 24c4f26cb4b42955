name: Manx
family: Spider
description: >
  Tabby Cat without the tail: the cell holds one card, not a whole run.
source: PySolFC
tableau: {count: 4, deal: 1, build: {direction: down, wrap: true}, move: runs}
cell: {count: 1}
foundation: {base: king, build: {direction: down, suit: any}, receive: complete}
stock: {draw-to: tableau}
