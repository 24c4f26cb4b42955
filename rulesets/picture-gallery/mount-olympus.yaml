name: Mount Olympus
family: Picture Gallery
description: >
  Everything goes by twos in suit: odd foundations end on kings, even ones on queens, and the stock
  deals a card to every pile.
source: PySolFC
deck: {copies: 2}
tableau:
  count: 9
  deal: 1
  build: {direction: down, suit: same, step: 2}
  move: runs
  refill: stock
foundation:
  - {count: 8, base: ace, slots: by-suit, deal: 1, capacity: 7, build: {step: 2}}
  - {count: 8, base: two, slots: by-suit, deal: 1, capacity: 6, build: {step: 2}}
stock: {draw-to: tableau}
