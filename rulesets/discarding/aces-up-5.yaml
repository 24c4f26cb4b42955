name: Aces Up 5
family: Discarding
description: >
  Aces Up with a fifth pile, so that a suit shows twice far more often. Discard every card that a
  higher one of its suit outranks.
source: PySolFC
deck: {ranks: [two, three, four, five, six, seven, eight, nine, ten, jack, queen, king, ace]}
tableau: {count: 5, deal: 1, build: none}
foundation:
  count: 1
  base: any
  capacity: 48
  build: {direction: any, suit: any}
  takes:
    from: tableau
    follows: {top: tableau, build: {direction: lower, suit: same}}
stock: {draw-to: tableau}
win: {full: foundation}
