name: The Lucky Number
family: Pairing
description: >
  Clear twelve piles and a waste in pairs that make eleven. Court cards go to three cells, and
  nothing more is dealt until a jack, a queen and a king have met there.
source: PySolFC
deck: {copies: 2}
tableau:
  count: 12
  grid: {columns: 4}
  deal: 4
  build: none
  spaces: none
  refill-steps: [{move: [waste, stock], to: this, when: {empty: cell}}]
pairs: {sum: 11, where: tableau}
cell:
  count: 3
  move: none
  takes:
    cards: [jack, queen, king]
    when:
      not: {some: source, is: {continues: {top: cell, build: {direction: same-rank}}}}
foundation: {count: 1, capacity: unlimited, build: none, spaces: none}
stock: {draw-when: {empty: cell}}
waste: {}
after:
  - move: {to: cell}
    when: {filled: cell}
    steps: [{each: cell, steps: [{move: this, to: foundation}]}]
