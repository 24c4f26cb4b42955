name: Curds and Whey
family: Spider
description: >
  Thirteen open piles build down in suit or in cards of one rank. Either kind of run moves, but not
  a mix, and the suits are sorted where they lie.
source: PySolFC
tableau:
  count: 13
  deal: 4
  build:
    - {direction: down, suit: same}
    - {direction: same-rank}
  move: runs
  spaces: king
win: sorted-piles
