name: Kings
description: Cat's Tail on eight piles, with a king at the bottom of every one.
source: PySolFC, but the first king is taken out so that the others stay evenly shuffled
extends: cats-tail
tableau: {count: 8}
deal:
  - {take: king, to: t1}
  - {to: tableau, cards: rest, next-pile-at: king}
