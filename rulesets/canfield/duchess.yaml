name: Duchess
family: Canfield
description: >
  Canfield with an open reserve of four fans, from which you choose the base rank. Two readings
  are ours. The tableau wraps king on ace, as a downward build must. And keeping spaces for the
  reserve binds only the stock and the waste: cards from another column may always fill one.
source: patiencekit's own rules
reserve: {count: 4, deal: 3}
tableau:
  count: 4
  deal: 1
  build: {direction: down, suit: alternate, wrap: true}
  move: runs
  spaces:
    - from: [reserve, tableau]
    - from: [stock, waste]
      when: {empty: reserve}
foundation: {base: chosen}
stock: {face-up: top, move: one}
waste: {}
first-move: {from: reserve, to: foundation}
redeal: {times: 1, shuffle: true}
