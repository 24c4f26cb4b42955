name: Ten Across
family: Yukon
description: >
  Russian Solitaire in ten piles of five, with two cells that start full. A suit comes off only as a
  whole run.
source: PySolFC
extends: russian-spider
tableau: {count: 10, deal: 5, face-down: [0, 1, 2, 3, 4, 4, 3, 2, 1, 0]}
cell: {count: 2, deal: 1}
