name: Crescent
aliases: [La Demi-Lune]
family: Fan
description: >
  Sixteen piles build both ways in suit, for foundations that go up from the aces and down from the
  kings. Three times, the bottom card of every pile may be brought to its top.
source: PySolFC
deck: {copies: 2}
tableau:
  count: 16
  deal: 6
  build: {direction: up-or-down, suit: same, wrap: true}
  spaces: none
foundation:
  - {base: ace, slots: by-suit, deal: 1}
  - {base: king, slots: by-suit, deal: 1, build: {direction: down}}
redeal:
  times: 3
  steps: [{rotate: tableau}]
