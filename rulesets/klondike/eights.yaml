name: Eights
aliases: [Les Huits]
family: Klondike
description: >
  Eight open piles of eight build down regardless of suit, but only runs in suit move. The stock is
  dealt card by card onto the first pile.
source: PySolFC
deck: {copies: 2}
tableau: {count: 8, move: runs, run: {suit: same}}
foundation: {}
stock: {draw-to: t1}
deal:
  - {repeat: 8, steps: [{to: tableau}, {play: tableau, to: foundation, cards: ace}]}
