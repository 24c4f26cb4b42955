name: Maze
family: Montana
description: >
  The kings leave gaps in six rows that read on like a page, with the end joined to the start. Slide
  cards beside their neighbours in suit until each suit runs from ace to queen.
source: PySolFC, but the kings that are taken out stay in sight on a foundation
tableau:
  count: 54
  grid: {columns: 9}
  capacity: 1
  build: none
  spaces:
    - follows: {top: {last: [t54, earlier]}, build: {direction: up, suit: same}}
    - follows: {top: {first: [later, t1]}, build: {direction: down, suit: same}}
    - {cards: ace, when: {some: {last: [t54, earlier]}, is: {top: queen}}}
foundation:
  count: 1
  base: king
  capacity: 4
  build: {direction: same-rank, suit: any}
  takes: none
deal:
  - to: tableau
  - {play: tableau, to: foundation}
win:
  every: tableau
  is:
    - empty
    - top: ace
    - continues: {top: {last: [t54, earlier]}, build: {direction: up, suit: same}}
