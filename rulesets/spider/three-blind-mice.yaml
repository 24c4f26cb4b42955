name: Three Blind Mice
description: >
  Scorpion in ten piles of five, three of which hide three cards, with two cards in reserve.
source: PySolFC
extends: scorpion
reserve: {count: 2, deal: 1}
tableau: {count: 10, deal: 5, face-down: [0, 0, 0, 0, 0, 0, 0, 3, 3, 3]}
stock: none
