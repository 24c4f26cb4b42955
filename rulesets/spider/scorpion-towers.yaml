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
    - when:
        not:
          any-of:
            - not: {some: tableau, is: {bottom: KC}}
            - not: {some: tableau, is: {bottom: KD}}
            - not: {some: tableau, is: {bottom: KH}}
            - not: {some: tableau, is: {bottom: KS}}
cell: {deal: [0, 1, 1, 0]}
win:
  every: tableau
  is: [empty, {size: 13, run: {direction: down, suit: same}}]
