name: Camelot
aliases: [Kings in the Corners]
family: Pairing
description: >
  Fill a square of sixteen, with kings in the corners, queens above and below, and jacks at the
  sides. Whenever it is full, clear tens and pairs that make ten.
source: PySolFC
tableau:
  count: 16
  grid: {columns: 4}
  capacity: 1
  build: none
  spaces: {from: stock}
  move-when: {counter: {clearing: 1}}
pairs: {sum: 10, where: tableau}
foundation: {count: 1, capacity: unlimited, build: none, spaces: none}
stock:
  draw: none
  face-up: top
  move: one
  to:
    - {among: [t1, t4, t13, t16], with: {some: stock, is: {top: king}}}
    - {among: [t2, t3, t14, t15], with: {some: stock, is: {top: queen}}}
    - {among: [t5, t8, t9, t12], with: {some: stock, is: {top: jack}}}
    - {among: tableau, with: {empty: this, some: stock, is: {not: {top: [jack, queen, king]}}}}
actions:
  ten: {pick: 1, from: tableau, cards: ten, when: {counter: {clearing: 1}}, to: foundation}
counters: {clearing: 0}
after:
  - move: {from: stock}
    steps:
      - set: {clearing: 0}
      - {set: {clearing: 1}, when: {any-of: [{filled: tableau}, {empty: stock}]}}
win: {empty: [stock, t6, t7, t10, t11]}
