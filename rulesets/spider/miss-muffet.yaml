name: Miss Muffet
family: Spider
description: >
  Curds and Whey squeezed into ten piles. Build down in suit or in cards of one rank, until each
  suit is a pile of its own.
source: PySolFC
tableau:
  deal: [6, 5, 5, 5, 5, 5, 5, 5, 5, 6]
  build:
    - {direction: down, suit: same}
    - {direction: same-rank}
  move: runs
  spaces: king
win:
  every: tableau
  is: [empty, {size: 13, run: {direction: down, suit: same}}]
