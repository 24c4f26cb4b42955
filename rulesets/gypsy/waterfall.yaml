name: Waterfall
family: Gypsy
description: >
  A single foundation takes all 104 cards, one whole suit after another. Eight piles build down
  regardless of suit, and each deal covers them.
source: PySolFC
deck: {copies: 2}
tableau: {count: 8, deal: 4, move: runs}
foundation:
  count: 1
  base: AC
  capacity: unlimited
  build:
    - {direction: up, suit: same, wrap: false}
    - {direction: [king, ace], wrap: false, suit: [clubs, spades, hearts, diamonds]}
stock: {draw-to: tableau}
