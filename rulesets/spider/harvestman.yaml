name: Harvestman
description: >
  Spider's deal with the moves of Curds and Whey. Build down in suit, or in cards of one rank.
source: PySolFC, but the player takes a finished suit off, where there it leaves by itself
extends: spider
tableau:
  build:
    - {direction: down, suit: same}
    - {direction: same-rank}
  run: none
