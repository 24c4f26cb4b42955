name: Bisley
family: Baker's Dozen
description: >
  Each suit is built up from its ace and down from its king until the two meet. Piles build both
  ways in suit, and spaces stay empty.
source: PySolFC
tableau:
  count: 12
  deal: 4
  build: {direction: up-or-down, suit: same}
  spaces: none
foundation:
  - {base: ace, slots: by-suit, deal: 1}
  - {base: king, slots: by-suit, build: {direction: down}}
