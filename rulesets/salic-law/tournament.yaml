name: Tournament
aliases: [Marechal Saxe]
family: Salic Law
description: >
  Six piles are dealt four cards at a time and never built on. Eight cells, full at the start, and
  two redeals help to build each suit both ways.
source: >
  PySolFC, but the pack is shuffled and dealt again if no cell gets an ace or a king, where PySolFC
  slips one in
deck: {copies: 2}
tableau:
  count: 6
  build: none
  spaces: none
  refill-steps: [{to: this, cards: 4}]
cell: {count: 8}
foundation:
  - {base: ace, slots: by-suit}
  - {base: king, slots: by-suit, build: {direction: down}}
deal:
  - to: cell
  - repeat: 40
    steps:
      - {gather: cell, when: {not: {some: cell, is: {top: [ace, king]}}}}
      - {shuffle: true, when: {empty: cell}}
      - to: cell
  - {to: tableau, cards: 4, by: piles}
stock:
  draw-steps: [{to: tableau, cards: 4, by: piles}]
redeal:
  times: 2
  steps: [{gather: tableau}, {to: tableau, cards: 4, by: piles}]
