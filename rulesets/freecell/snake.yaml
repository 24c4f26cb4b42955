name: Snake
aliases: [Die Schlange]
description: >
  Cat's Tail with the aces already on the foundations, but only seven cells, and cards that move one
  at a time.
source: PySolFC
extends: cats-tail
tableau: {move: one}
cell: {count: 7}
deal:
  - {take: ace, to: foundation}
  - {to: tableau, cards: rest, next-pile-at: king}
