name: Quartets
family: Discarding
description: >
  Eight open piles build either way in alternate colours. Get four cards of one rank into the four
  cells, and they leave the table.
source: PySolFC
tableau: {count: 8, deal: rest, build: {direction: up-or-down, suit: alternate, wrap: true}}
cell: {count: 4}
foundation: {count: 1, capacity: unlimited, build: none, spaces: none}
after:
  - always: true
    when:
      every: [c2, c3, c4]
      is: {continues: {top: c1, build: {direction: same-rank}}}
    steps: [{to: foundation, from: cell, cards: 4}]
