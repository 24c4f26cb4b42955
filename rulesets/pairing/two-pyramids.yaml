name: Two Pyramids
description: >
  Two decks and two pyramids side by side. A card from one may pair with a card from the other.
source: PySolFC, but the stock's top card can be moved, where there it is only clicked or moved onto
extends: pyramid
deck: {copies: 2}
tableau:
  - {name: left pyramid, count: 28, deal: 1, peaks: 1, build: none, spaces: none}
  - {name: right pyramid, count: 28, deal: 1, peaks: 1, build: none, spaces: none}
