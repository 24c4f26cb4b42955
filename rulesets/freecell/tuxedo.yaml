name: Tuxedo
description: >
  Seven piles and seven cells. Piles build down in suit, round the corner, and runs move together.
source: PySolFC
extends: bakers-game
tableau:
  count: 7
  deal: [8, 7, 7, 8, 7, 7, 8]
  build: {wrap: true}
  move: runs
cell: {count: 7}
