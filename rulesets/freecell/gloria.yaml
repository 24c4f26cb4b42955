name: Gloria
family: FreeCell
description: >
  Twenty-four piles of four, no building, and just two cells. The kings are built down and the aces
  up, and they may meet anywhere.
source: PySolFC
deck: {copies: 2}
tableau: {count: 24, deal: 4, build: none, spaces: none}
cell: {count: 2}
foundation:
  - {count: 8, base: ace, slots: by-suit}
  - {count: 8, base: king, slots: by-suit, deal: 1, build: {direction: down}}
display:
  plan: [c1 . f1-f8 . c2, . . f9-f16, t1-t12, t13-t24]
