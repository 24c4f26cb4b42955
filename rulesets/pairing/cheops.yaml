name: Cheops
description: >
  A one-pass Pyramid with no sums: two cards pair if they are of the same rank or one rank apart.
source: PySolFC, but the stock's top card can be moved, where there it is only moved onto
extends: pyramid
pairs:
  - {direction: same-rank}
  - {direction: up-or-down}
foundation: {takes: none}
redeal: none
