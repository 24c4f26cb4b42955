name: Yukon Kings
description: >
  Yukon without foundations. The deck must end as four piles from king to ace in alternating
  colours.
source: PySolFC
extends: yukon
foundation: none
win:
  every: tableau
  is: [empty, {size: 13, run: {direction: down, suit: alternate}}]
