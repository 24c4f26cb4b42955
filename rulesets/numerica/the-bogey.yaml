name: The Bogey
family: Numerica
description: >
  Play, keep or discard from a hand of five, onto twelve columns that fall in suit with gaps
  allowed. After each turn the Bogey draws a card that you must place.
source: PySolFC, but the discards are also shuffled when the Bogey finds the stock empty
tableau:
  count: 5
  deal: 1
  capacity: 1
  build: none
  spaces: none
  move-when: {empty: bogey}
reserve:
  - {name: bogey, deal: 0, to: foundation}
  - {name: discards, deal: 0, move: none}
foundation: {count: 12, base: any, build: {direction: lower}}
stock: {draw: none}
actions:
  discard: {pick: 1, from: tableau, when: {empty: bogey}, to: discards}
  deal:
    when: {empty: bogey, not: {empty: [stock, discards]}}
    steps:
      - {each: stock, when: {empty: stock}, steps: [{gather: discards}, shuffle, {to: bogey}]}
      - {to: bogey, from: stock}
after:
  - {move: {from: bogey}, steps: [{to: {among: tableau, with: empty}}]}
  - move: {from: bogey}
    when: {not: {filled: tableau}}
    steps: [{gather: discards}, shuffle, {to: {among: tableau, with: empty}}]
display: {fanned: foundation, squared: discards}
