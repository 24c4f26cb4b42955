name: Sultan
aliases: [Sultan of Turkey, Emperor of Germany]
family: Carpet
description: >
  Build the other seven kings and an ace of hearts up to their queens, so that a king of hearts ends
  among eight of them. Six places each hold one card.
source: PySolFC
deck: {copies: 2}
tableau: {count: 6, deal: 1, capacity: 1, build: none}
foundation:
  base: [KC, KC, KS, KS, KH, KH, KD, KD, AH]
  capacity: [13, 13, 13, 13, 1, 13, 13, 13, 12]
  deal: 1
stock: {draw: 1}
waste: {}
redeal: {times: 2}
