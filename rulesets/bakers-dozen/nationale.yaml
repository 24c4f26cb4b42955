name: Nationale
aliases: [Zigzag Course]
family: Baker's Dozen
description: >
  An ace and a king of each suit start the foundations. The rest lie open in twelve piles, which
  build both ways in suit and round the corner.
source: PySolFC
deck: {copies: 2}
tableau:
  count: 12
  deal: 8
  build: {direction: up-or-down, suit: same, wrap: true}
foundation:
  - {count: 4, base: ace, slots: by-suit, deal: 1}
  - {count: 4, base: king, slots: by-suit, deal: 1, build: {direction: down}}
