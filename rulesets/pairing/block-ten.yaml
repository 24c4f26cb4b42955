name: Block Ten
description: >
  In a square of nine, pair cards that make ten, and court cards of one rank. A ten never leaves,
  and blocks its place for good.
source: PySolFC, but the gaps that a pair leaves are filled in table order
extends: simple-pairs
pairs:
  - {sum: 10}
  - {direction: same-rank, cards: [jack, queen, king]}
win: {at-most: {cards: 4, in: [tableau, stock]}}
