name: The Last Monarch
aliases: [Der letzte Monarch]
family: Discarding
description: >
  The deck lies in four rows, and cards capture their neighbours. Each captive must go to a
  foundation or one of four reserves, until a lone king is left.
source: PySolFC
tableau:
  count: 52
  grid: {columns: 13}
  deal: 1
  build: {direction: any}
  to: [left, right, above, below]
  takes:
    from: tableau
    when:
      any-of:
        - {some: reserve, is: empty}
        - top: ace
        - continues: {top: foundation, build: {direction: up, suit: same}}
  spaces: none
reserve: {count: 4, deal: 0, capacity: 1}
foundation: {slots: by-suit}
after:
  - move: {to: tableau}
    steps:
      - rotate: this
      - {play: this, to: foundation}
      - {move: this, to: reserve, when: {size: 2}}
win: {at-most: {cards: 1, in: [tableau, reserve]}}
display: {squared: tableau}
