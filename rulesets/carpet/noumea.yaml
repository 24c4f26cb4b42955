name: Noumea
family: Carpet
description: >
  A carpet of twenty cards that the waste keeps full, with three passes through the stock by threes.
source: >-
  PySolFC, but a place is refilled just after a redeal too, where PySolFC leaves it empty for good
reserve: {count: 20, grid: {columns: 5}, deal: 1}
foundation: {slots: by-suit, deal: 1}
stock: {draw: 3}
waste: {deal: 3}
redeal: {times: 2}
after:
  - move: {from: reserve}
    steps:
      - {to: waste, cards: 3, when: {empty: waste}}
      - {move: waste, to: source}
  - {move: any, when: {empty: waste}, steps: [{to: waste, cards: 3}]}
