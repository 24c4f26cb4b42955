name: Cicely
family: Ups and Downs
description: >
  Eight piles build both ways in suit, helped by eight cells that start full. Each deal buries every
  pile under four more cards.
source: PySolFC
deck: {copies: 2}
tableau:
  count: 8
  deal: 4
  build: {direction: up-or-down, suit: same}
cell: {count: 8, deal: 1}
foundation:
  - {count: 4, base: ace, slots: by-suit}
  - {count: 4, base: king, slots: by-suit, build: {direction: down}}
stock: {draw: 4, draw-to: tableau}
