name: Colours
description: >
  Six heaps serve four foundations that start from a two, a three, a four and a five, and build
  round the corner in their own colour.
source: PySolFC, but the two and the four are always the red ones
extends: numerica
tableau: {count: 6}
foundation:
  base: [two, three, four, five]
  build: {suit: same-colour}
deal:
  - {take: [2H, 2D], to: f1}
  - {take: [3S, 3C], to: f2}
  - {take: [4H, 4D], to: f3}
  - {take: [5S, 5C], to: f4}
