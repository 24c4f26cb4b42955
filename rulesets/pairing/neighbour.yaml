name: Neighbour
description: >
  In a square of 25, remove kings and touching cards that make thirteen. The rest close up at once,
  so every move changes who lies next to whom.
source: PySolFC
extends: thirteens
tableau: {count: 25, refill: none}
pairs: {where: touching}
after:
  - emptied: tableau
    steps:
      - close-up: tableau
      - to: {among: tableau, with: empty}
