name: Push Pin
family: Discarding
description: >
  In a line of the whole deck, one or two cards are pushed out when the cards on each side match in
  rank or suit. Leave only the two ends.
source: PySolFC
tableau: {count: 52, deal: 1, capacity: 1, build: none, spaces: none}
foundation: {count: 1, capacity: unlimited, build: none, spaces: none}
pairs:
  where:
    - among: right
      with:
        some: right
        is:
          - continues: {top: {left: {left: left}}, build: {direction: same-rank}}
          - continues: {top: {left: {left: left}}, build: {direction: any, suit: same}}
    - among: left
      with:
        some: left
        is:
          - continues: {top: {right: {right: right}}, build: {direction: same-rank}}
          - continues: {top: {right: {right: right}}, build: {direction: any, suit: same}}
actions:
  push:
    pick: 1
    when:
      some: right
      is:
        - continues: {top: {left: left}, build: {direction: same-rank}}
        - continues: {top: {left: left}, build: {direction: any, suit: same}}
    to: foundation
after:
  - {emptied: tableau, steps: [{close-up: tableau}]}
win: {at-most: {cards: 2, in: tableau}}
display: {columns: 13}
