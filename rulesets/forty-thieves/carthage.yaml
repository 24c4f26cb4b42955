name: Carthage
family: Forty Thieves
description: >
  Eight piles build down in suit from six heaps of reserve cards. Each deal buries every heap under
  two more.
source: PySolFC
deck: {copies: 2}
tableau: {count: 8, deal: 1, build: {suit: same}}
cell: {count: 6, deal: 6, capacity: unlimited, build: none}
foundation: {slots: by-suit}
stock: {draw: 2, draw-to: cell}
