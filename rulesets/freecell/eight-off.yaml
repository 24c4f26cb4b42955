name: Eight Off
description: >
  Piles build in suit and only kings fill spaces, but there are eight cells, four of them empty at
  the start.
source: PySolFC
extends: king-only-bakers-game
cell: {count: 8, deal: [1, 1, 1, 1, 0, 0, 0, 0]}
