name: Sultan
aliases: [Sultan of Turkey, Emperor of Germany]
family: Other two-deck
description: >
  Build the other seven kings and an ace of hearts up to their queens, so that a king of hearts ends
  among eight of them. Six places each hold one card.
source: PySolFC
deck: {copies: 2}
tableau: {count: 6, deal: 1, capacity: 1, build: none}
foundation:
  base: [KC, AH, KC, KS, KH, KS, KD, KH, KD]
  capacity: [13, 12, 13, 13, 1, 13, 13, 13, 13]
  deal: 1
stock: {draw: 1}
waste: {}
redeal: {times: 2}
