name: Senate
family: Raglan
description: >
  With the aces already out, the stock deals across eight reserve piles. Only four piles build, down
  in suit.
source: PySolFC
deck: {copies: 2}
reserve: {count: 8, deal: 1}
tableau:
  count: 4
  deal: 1
  build: {direction: down, suit: same}
  move: runs
foundation: {deal: 1, slots: by-suit}
stock: {draw-to: reserve}
