name: Arachnida
description: >
  Spider in which a card also goes on another of its rank, and cards of one rank move together.
source: PySolFC, but the player takes a finished suit off, where there it leaves by itself
extends: spider
tableau:
  build:
    - {direction: down, suit: any}
    - {direction: same-rank}
  run:
    - {direction: down, suit: same}
    - {direction: same-rank}
