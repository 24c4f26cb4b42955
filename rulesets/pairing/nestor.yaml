name: Nestor
description: >
  Clear eight open columns in pairs of one rank, with four spare cards to help. No column is dealt
  the same rank twice.
source: PySolFC, but a card that would repeat a rank goes under the deck, as in the books
extends: patient-pairs-open
tableau: {count: 12, deal: [6, 6, 6, 6, 6, 6, 6, 6, 1, 1, 1, 1]}
deal:
  - {to: tableau, cards: share, by: piles, avoid: {direction: same-rank}}
