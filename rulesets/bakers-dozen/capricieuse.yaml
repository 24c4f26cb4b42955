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
    - gather: {reversed: tableau}
    - {to: tableau, cards: rest}
