name: Scorpion Towers
family: Spider
description: >
  The layout of Seahaven Towers with no foundations, so that the suits are sorted where they lie.
  Spaces are for kings until all four head a pile.
source: PySolFC
tableau:
  count: 10
  deal: 5
  build: {direction: down, suit: same}
  move: runs
  spaces:
    - king
    - when: {some: tableau, is: {bottom: king}, count: 4}
cell: {deal: [0, 1, 1, 0]}
win:
  every: tableau
  is: [empty, {size: 13, run: {direction: down, suit: same}}]
