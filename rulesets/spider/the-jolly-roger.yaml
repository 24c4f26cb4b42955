name: The Jolly Roger
family: Spider
description: >
  A Spider that builds down by twos, so that each suit comes off as an odd run from the king and an
  even run from the queen. Aces go only on aces, and leave in fours of one colour.
source: PySolFC
deck: {copies: 2}
tableau:
  count: 13
  deal: 3
  build:
    - {direction: down, step: 2, not-onto: three}
    - {direction: same-rank, not-onto: [2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]}
  move: runs
  run:
    - {direction: down, step: 2, suit: same, not-onto: three}
    - direction: same-rank
      step: 1
      suit: same-colour
      not-onto: [2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]
foundation:
  - {count: 8, base: king, capacity: 6, receive: complete, build: {direction: down, step: 2}}
  - {count: 8, base: queen, capacity: 6, receive: complete, build: {direction: down, step: 2}}
  - count: 2
    base: ace
    capacity: 4
    receive: complete
    build: {direction: same-rank, suit: same-colour}
stock: {draw-to: tableau}
