name: Somerset
description: Ten open piles of growing length build down in alternating colours, one card at a time.
source: PySolFC
extends: fortress
tableau:
  deal: [1, 2, 3, 4, 5, 6, 7, 8, 8, 8]
  build: {suit: alternate}
