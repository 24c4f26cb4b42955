name: Cat's Tail
aliases: [Der Katzenschwanz]
description: >
  Two decks are dealt into piles of very uneven length, for each king starts a new one. Runs move
  and there are eight cells, but spaces stay empty.
source: PySolFC
extends: relaxed-freecell
deck: {copies: 2}
tableau: {count: 9, spaces: none}
cell: {count: 8}
deal:
  - {to: tableau, cards: rest, next-pile-at: king}
