name: Capricieuse
aliases: [Capricious]
description: >
  Nationale without building round the corner, but the piles may twice be picked up and dealt again,
  unshuffled.
source: PySolFC
extends: nationale
tableau:
  build: {wrap: false}
redeal:
  times: 2
  steps:
    - gather: [t12, t11, t10, t9, t8, t7, t6, t5, t4, t3, t2, t1]
    - {to: tableau, cards: rest}
