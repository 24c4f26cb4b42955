name: Tvete's Grandfather
description: >
  Russian Solitaire from a peaked layout, with two redeals that shuffle what is left and lay it out
  in the same way.
source: PySolFC
extends: russian-solitaire
tableau:
  deal: [1, 7, 9, 11, 10, 8, 6]
  face-down: [0, 2, 4, 6, 5, 3, 1]
redeal:
  times: 2
  steps:
    - gather: tableau
    - shuffle
    - {to: tableau, cards: [0, 2, 4, 6, 5, 3, 1], face: down}
    - {to: tableau, cards: [1, 5, 5, 5, 5, 5, 5], face: up}
