name: Triple Alliance
family: Pairing
description: >
  Take cards from eighteen open piles in threes of consecutive rank, going round the corner if you
  like, until a single card is left.
source: PySolFC
tableau: {count: 18, deal: rest, build: none, spaces: none}
cell:
  count: 3
  move: none
  takes:
    - when: {empty: cell}
    - follows: {top: cell, build: {direction: up-or-down, wrap: true}}
      when:
        not: {some: source, is: {continues: {top: cell, build: {direction: same-rank}}}}
foundation: {count: 1, capacity: unlimited, build: none, spaces: none}
after:
  - move: {to: cell}
    when: {filled: cell}
    steps: [{each: cell, steps: [{move: this, to: foundation}]}]
win: {at-most: {cards: 1, in: [tableau, cell]}}
