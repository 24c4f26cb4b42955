name: Rainbow Fan
description: >
  Crescent with twenty fans of three. While the stock lasts, an emptied fan gets three new cards.
source: PySolFC
extends: crescent
tableau:
  count: 20
  deal: 3
  refill-steps: [{to: this, cards: 3}]
stock: {draw: none}
redeal: none
actions:
  deal: {times: 3, steps: [{rotate: tableau}]}
