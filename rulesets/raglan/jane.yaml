name: Jane
description: >
  Agnes Bernauer with the tableau face down, as in Klondike. The last two cards of the stock are
  both laid open.
source: PySolFC
extends: agnes-bernauer
tableau: {face-up: top}
stock:
  face-up: last
  move: one
  draw-when: {size: {least: 3}}
  draw-steps:
    - {to: reserve, cards: 1}
    - {to: waste, cards: 1, when: {some: stock, is: {size: 2}}}
waste: {}
