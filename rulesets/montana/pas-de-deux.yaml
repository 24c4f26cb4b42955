name: Pas de Deux
family: Montana
description: >
  One deck lies in four rows, and a second calls the card that may change places within its row or
  column. Sort the rows into clubs, spades, hearts and diamonds in two passes.
source: PySolFC
deck: {copies: 2}
tableau:
  count: 52
  grid: {columns: 13}
  build: {direction: any}
  to: [row, column]
  move-when:
    continues: {top: waste, build: {direction: same-rank, suit: same}}
    counter: {round: {most: 2}}
stock: {draw: none}
waste: {move: none}
counters:
  round: {start: 1, most: 3}
deal:
  - {to: waste, cards: 52, avoid: {direction: same-rank, suit: same}}
  - shuffle
  - to: tableau
  - gather: waste
  - shuffle
  - to: waste
actions:
  deal:
    when: {any-of: [{filled: stock}, {counter: {round: 1}}]}
    steps:
      - {each: stock, when: {empty: stock}, steps: [{add: {round: 1}}, {gather: waste}]}
      - {to: waste, from: stock}
after:
  - move: any
    steps:
      - rotate: this
      - {move: this, to: source}
      - each: stock
        when: {empty: stock}
        steps: [{add: {round: 1}}, {gather: waste, when: {counter: {round: 2}}}]
      - {to: waste, from: stock}
win:
  every: tableau
  is:
    - {not: {some: left}, top: ace}
    - continues: {top: left, build: {direction: up, suit: same}}
  not:
    any-of:
      - {some: t1, is: {not: {top: clubs}}}
      - {some: t14, is: {not: {top: spades}}}
      - {some: t27, is: {not: {top: hearts}}}
display: {squared: tableau}
