name: Thirty-Six
description: >
  Six open piles of six build down regardless of suit, with one pass through the stock. Aces dealt
  to the tableau go up at once.
source: PySolFC
extends: eastcliff
tableau:
  count: 6
  deal: 6
  face-up: all
  build: {suit: any}
deal:
  founding: {cards: aces}
