name: Blue Moon
family: Montana
description: >
  Four rows each start with an ace. Slide cards into the gaps until every row runs up to the king in
  suit, with two redeals to help.
source: PySolFC
tableau:
  count: 56
  grid: {columns: 14}
  capacity: 1
  build: none
  move-when: {some: left}
  spaces:
    follows: {top: left, build: {direction: up, suit: same}}
deal:
  - to: {among: tableau, with: {some: left}}
  - each: {among: tableau, with: {top: ace, some: left}}
    steps: [{move: this, to: [t1, t15, t29, t43]}]
redeal:
  times: 2
  steps:
    - each: {among: tableau, with: {some: left}}
      steps:
        - gather: this
          when: {not: {continues: {top: left, build: {direction: up, suit: same}}}}
    - shuffle
    - to: {among: tableau, with: {some: left, is: empty}}
win:
  every: {among: tableau, with: {filled: this, some: left}}
  is:
    continues: {top: left, build: {direction: up, suit: same}}
