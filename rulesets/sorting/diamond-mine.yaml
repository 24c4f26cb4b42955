name: Diamond Mine
family: Sorting
description: >
  Dig out the diamonds, which move only to their foundation and take no card. Sort the other three
  suits from king to ace where they lie.
source: PySolFC
tableau:
  count: 13
  deal: 4
  face-up: top
  build: {direction: down, not-onto: diamonds}
  move: runs
  takes: {cards: [clubs, hearts, spades]}
foundation: {count: 1, base: any, slots: [diamonds]}
win:
  full: foundation
  every: tableau
  is: [empty, {size: 13, run: {direction: down, suit: same}}]
