name: Fascination Fan
aliases: [Demon Fan]
description: >
  Fans show only their top card and build down in alternating colours, and spaces stay empty. Six
  shuffled redeals make up for it.
source: PySolFC
extends: fan
tableau:
  face-up: top
  build: {suit: alternate}
  spaces: none
redeal:
  times: 6
  steps:
    - gather: tableau
    - shuffle
    - {to: tableau, cards: 3, by: piles, face: down}
