name: Fifteen
family: Baker's Dozen
description: >
  Two decks lie open in fifteen piles that build both ways in suit. Each suit goes once up from an
  ace and once down from a king.
source: PySolFC
deck: {copies: 2}
tableau:
  count: 15
  deal: rest
  build: {direction: up-or-down, suit: same}
foundation:
  - {count: 4, base: ace, slots: by-suit}
  - {count: 4, base: king, slots: by-suit, build: {direction: down}}
