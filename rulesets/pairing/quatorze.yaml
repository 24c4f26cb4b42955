name: Quatorze
description: >
  In a square of 25, two cards that make fourteen pair off if they share a row or a column. The
  stock fills the gaps, and once it is spent the cards close up.
source: PySolFC
extends: simple-carlo
pairs: {direction: any, sum: 14, where: [row, column]}
after:
  - pair: true
    steps:
      - to: {among: tableau, with: empty}
      - close-up: tableau
