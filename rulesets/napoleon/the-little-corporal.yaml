name: The Little Corporal
description: >
  Ten open piles build both ways in suit, and you settle which way the foundations go. One heap
  parks any number of cards, but gives them only to a foundation or a space.
source: PySolFC
extends: der-freie-napoleon
tableau:
  deal: [4, 5, 5, 5, 5, 5, 5, 5, 5, 4]
  build: {direction: up-or-down, suit: same, wrap: true}
cell:
  capacity: unlimited
  build: {direction: any}
  move-when: none
  to: [foundation, {among: tableau, with: empty}]
