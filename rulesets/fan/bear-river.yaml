name: Bear River
description: >
  Fans of at most three cards build both ways in suit, from a base rank set by the deal. Only the
  three fans that start short can be filled again once empty.
source: PySolFC
extends: fan
tableau:
  deal: [3, 3, 3, 3, 3, 2, 3, 3, 3, 3, 3, 2, 3, 3, 3, 3, 3, 2]
  grid: {columns: 6}
  capacity: 3
  build: {direction: up-or-down, wrap: true}
  spaces: {when: {not: {some: right}}}
foundation: {base: dealt}
