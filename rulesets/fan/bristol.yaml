name: Bristol
family: Fan
description: >
  Eight fans with their kings at the bottom, and a stock that deals to three reserve piles. Suits
  never matter.
source: PySolFC
reserve: {count: 3, deal: 1}
tableau:
  count: 8
  deal: 3
  sink: king
  build: {direction: down, suit: any}
  spaces: none
foundation:
  build: {suit: any}
stock: {draw-to: reserve}
