name: Clover Leaf
description: >
  Sixteen fans build both ways in suit. The black suits go up from the ace and the red ones down
  from the king, and either of those ranks fills a space.
source: PySolFC
extends: fan
tableau:
  count: 16
  deal: 3
  build: {direction: up-or-down}
  spaces: {cards: [ace, king]}
foundation:
  - {base: [AC, AS], deal: 1}
  - {base: [KH, KD], deal: 1, build: {direction: down}}
