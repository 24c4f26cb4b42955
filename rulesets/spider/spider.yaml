name: Spider
aliases: [Spider 4 Suits]
family: Spider
description: >
  Build down regardless of suit, but move only runs in one suit, and take each off once it is
  complete from king to ace. The stock deals a card to every pile.
source: PySolFC
deck: {copies: 2}
tableau:
  deal: [6, 6, 6, 6, 5, 5, 5, 5, 5, 5]
  face-up: top
  build: {direction: down, suit: any}
  move: runs
  run: {suit: same}
foundation:
  base: king
  build: {direction: down}
  receive: complete
stock:
  draw-to: tableau
  draw-when: {filled: tableau}
