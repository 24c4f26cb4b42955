name: Kingsdown Eights
family: Gypsy
description: >
  Eight piles build down in alternating colours from eight open reserves. Each deal drops four more
  cards on every reserve.
source: PySolFC
deck: {copies: 2}
tableau: {count: 8, deal: 1, build: {suit: alternate}}
reserve: {count: 8, deal: 4}
foundation: {slots: by-suit}
stock:
  draw-steps: [{to: reserve, cards: 4, by: piles}]
display: {fanned: reserve}
