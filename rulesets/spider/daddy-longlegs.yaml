name: Daddy Longlegs
family: Spider
description: >
  The deck is dealt four cards at a time on four piles, each of which must end as one suit from ace
  to king. A card moves with all that lies on it.
source: PySolFC
tableau:
  count: 4
  deal: 1
  build: {direction: up, suit: same}
  move: any
  spaces: ace
stock: {draw-to: tableau}
win:
  empty: stock
  every: tableau
  is: {run: {direction: up, suit: same}}
