name: Duchess
family: Canfield
description: >
  Canfield with an open reserve of four fans. Your first move chooses the base rank for the whole
  game, and spaces are kept from the stock and the waste until the reserve is used up.
source: patiencekit's own rules
reserve: {count: 4, deal: 3}
tableau:
  count: 4
  deal: 1
  # The wrap is king on ace, since a downward build cannot put an ace on a king.
  build: {direction: down, suit: alternate, wrap: true}
  move: runs
  # Keeping spaces for the reserve binds only the stock and the waste, not the other columns.
  spaces:
    - from: [reserve, tableau]
    - from: [stock, waste]
      when: {empty: reserve}
foundation: {base: chosen}
stock: {face-up: top, move: one}
waste: {}
first-move: {from: reserve, to: foundation}
redeal: {times: 1, shuffle: true}
