name: Big Alhambra
description: >
  Alhambra with three decks and ten reserve piles. The third deck's black suits go up, and its red
  suits come down.
source: PySolFC
extends: alhambra
tableau: {spaces: any}
deck: {copies: 3}
reserve: {count: 10}
foundation:
  - {base: [AC, AS, AH, AD, AC, AS], deal: 1}
  - {base: [KH, KD, KC, KS, KH, KD], deal: 1, build: {direction: down}}
redeal: {steps: [{gather: tableau}, {to: tableau}]}
