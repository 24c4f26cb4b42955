name: British Blockade
family: Carpet
description: >
  Rows of ten are dealt one under another, up to seven of them, and a card with neighbours both
  above and below is shut in. Each card played is replaced at once.
source: PySolFC
deck: {copies: 2}
tableau:
  count: 70
  grid: {columns: 10}
  capacity: 1
  build: none
  spaces: none
  move-when:
    any-of: [{not: {some: above, is: filled}}, {not: {some: below, is: filled}}]
foundation:
  - {base: ace, slots: by-suit, deal: 1}
  - {base: king, slots: by-suit, deal: 1, build: {direction: down}}
deal:
  - to: {row: t1}
stock:
  draw-steps:
    - to: {row: {first: {among: tableau, with: empty}}}
after:
  - {emptied: tableau, steps: [{to: this}]}
