name: Hit or Miss
aliases: [Roll Call]
family: Discarding
description: >
  Call the ranks from ace to king as you turn the cards, and throw out each that answers to its
  call. Two passes in a row without a hit lose.
source: PySolFC
foundation:
  count: 1
  base: any
  capacity: unlimited
  build: {direction: any, suit: any}
  takes:
    - {cards: ace, when: {counter: {call: 1}}}
    - {cards: two, when: {counter: {call: 2}}}
    - {cards: three, when: {counter: {call: 3}}}
    - {cards: four, when: {counter: {call: 4}}}
    - {cards: five, when: {counter: {call: 5}}}
    - {cards: six, when: {counter: {call: 6}}}
    - {cards: seven, when: {counter: {call: 7}}}
    - {cards: eight, when: {counter: {call: 8}}}
    - {cards: nine, when: {counter: {call: 9}}}
    - {cards: ten, when: {counter: {call: 10}}}
    - {cards: jack, when: {counter: {call: 11}}}
    - {cards: queen, when: {counter: {call: 12}}}
    - {cards: king, when: {counter: {call: 13}}}
stock: {draw: 1}
waste: {deal: 1}
redeal: {times: unlimited, when: {counter: {dry-passes: {most: 1}}}}
counters:
  call: {start: 1, most: 14}
  dry-passes: {start: 1, most: 2}
after:
  - {redeal: true, add: {dry-passes: 1}}
  - draw: true
    steps: [{add: {call: 1}}, {set: {call: 1}, when: {counter: {call: 14}}}]
  - {move: any, when: {empty: stock}, steps: [{set: {dry-passes: 1}}]}
  - move: any
    when: {filled: stock}
    steps:
      - set: {dry-passes: 0}
      - to: waste
      - add: {call: 1}
      - {set: {call: 1}, when: {counter: {call: 14}}}
  - {move: any, when: {counter: {dry-passes: 1}}, steps: [{gather: waste}]}
