name: Kentish
family: Castle
description: >
  The whole pack is dealt into eight uneven piles, each ending at an ace. Suits never matter, and
  runs move together.
source: PySolFC, but the last ace is taken out so that the others stay evenly shuffled
deck: {copies: 2}
tableau: {count: 8, move: runs}
foundation: {build: {suit: any}}
deal:
  - {take: ace, to: t1}
  - {to: tableau, cards: rest, next-pile-at: ace}
  - each: tableau
    steps: [{gather: this, top-first: true}, {to: this, cards: rest}]
