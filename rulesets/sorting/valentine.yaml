name: Valentine
family: Sorting
description: >
  Build down in suit on four piles, then put them under the stock and deal again. The runs grow with
  each round, until every pile is a whole suit.
source: PySolFC
tableau:
  count: 4
  deal: 1
  build: {direction: down, suit: same}
  move: runs
  spaces: none
  refill: [waste, stock]
stock: {draw: none}
waste: {deal: 1, capacity: 1}
actions:
  deal:
    steps:
      - each: waste
        when: {any-of: [{filled: waste}, {empty: stock}]}
        steps:
          - gather: tableau  # The stock is picked up on top of it.
          - {gather: stock, top-first: true}
          - {move: waste, to: t1}
          - to: {among: tableau, with: empty}
          - to: waste
      - {to: waste, from: stock}
win:
  every: tableau
  is: {size: 13, run: {direction: down, suit: same}}
