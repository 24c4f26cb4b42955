name: Applegate
family: Spider
description: >
  A Scorpion with three cards in reserve, in which a king may go on its ace. Each suit must still
  end as one pile from king to ace.
source: PySolFC
tableau:
  count: 7
  deal: 7
  face-down: [0, 2, 2, 2, 2, 2, 2]
  build: {direction: down, suit: same, wrap: true}
  move: any
  spaces: king
reserve: {count: 3, deal: 1}
win:
  every: tableau
  is: [empty, {size: 13, run: {direction: down, suit: same}}]
