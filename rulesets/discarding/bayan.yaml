name: Bayan
family: Discarding
description: >
  The deck lies in a line that closes up. Remove two cards of one rank or suit that are one or three
  places apart, until none is left.
source: PySolFC
tableau:
  count: 52
  deal: 1
  build: [{direction: same-rank}, {direction: any, suit: same}]
  to: [left, right, {left: {left: left}}, {right: {right: right}}]
  spaces: none
foundation: {count: 1, capacity: unlimited, build: none, spaces: none}
after:
  - move: {to: tableau}
    steps: [{repeat: 2, steps: [{move: this, to: foundation}]}, {close-up: tableau}]
display: {columns: 13, squared: tableau}
