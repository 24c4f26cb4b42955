name: Knockout +
aliases: [Abandon Hope]
family: Discarding
description: >
  Deal eight rows of three and knock out the clubs, then shuffle and try again. All thirteen must be
  found in three rounds.
source: PySolFC
tableau: {count: 3, deal: 1, build: none, spaces: none}
foundation: {count: 1, base: any, slots: [clubs], build: {direction: any}}
stock: {draw: none}
counters:
  row: {start: 1, most: 9}
  round: {start: 1, most: 3}
actions:
  deal:
    when: {not: {counter: {row: 8, round: 3}}}
    steps:
      - {to: tableau, when: {counter: {row: {most: 7}}}}
      - add: {row: 1}
      - each: stock
        when: {counter: {row: 9}}
        steps:
          - gather: [tableau, stock]
          - shuffle
          - to: tableau
          - add: {round: 1}
          - set: {row: 1}
after:
  - {move: any, steps: [{to: source}]}
win: {full: foundation}
