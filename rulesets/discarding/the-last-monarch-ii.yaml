name: The Last Monarch II
family: Discarding
description: >
  A card captures its neighbour and takes its place, sending it to a foundation or to one of four
  reserves. The stock fills the gaps, and one king is left at the end.
source: PySolFC
deck: {copies: 2}
tableau:
  count: 52
  grid: {columns: 13}
  deal: 1
  build: {direction: any, suit: any}
  to: [left, right, above, below]
  spaces: none
  takes:
    when:
      any-of:
        - {some: reserve, is: empty}
        - {top: ace}
        - {continues: {top: foundation, build: {direction: up, suit: same}}}
  refill: stock
reserve: {count: 4, capacity: 1, to: foundation}
foundation: {slots: by-suit}
stock: {draw: none}
after:
  - move: {to: tableau}
    steps:
      - {rotate: this}
      - {play: this, to: foundation}
      - {move: this, to: reserve, when: {size: 2}}
win: {at-most: {cards: 1, in: [tableau, reserve, stock]}}
