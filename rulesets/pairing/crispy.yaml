name: Crispy
family: Pairing
description: >
  Clear pairs of one rank from a square of sixteen, and steer the court cards to its edge: jacks to
  the corners, kings above and below, queens to the sides.
source: PySolFC
tableau:
  count: 16
  grid: {columns: 4}
  deal: 1
  capacity: 1
  build: none
  to:
    - {among: [t1, t4, t13, t16], with: {some: source, is: {top: jack}}}
    - {among: [t5, t8, t9, t12], with: {some: source, is: {top: queen}}}
    - {among: [t2, t3, t14, t15], with: {some: source, is: {top: king}}}
    - {among: tableau, with: filled}
pairs: {direction: same-rank, not-onto: [jack, queen, king]}
foundation: {count: 1, capacity: unlimited, build: none, spaces: none}
stock:
  draw-to: {among: tableau, with: empty}
  draw-when: {not: {filled: tableau}}
win:
  empty: [stock, t6, t7, t10, t11]
  every: [t1, t4, t13, t16]
  is: {top: jack}
  not: {some: [t2, t3, t14, t15], is: {top: queen}}
