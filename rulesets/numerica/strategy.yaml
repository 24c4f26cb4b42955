name: Strategy
family: Numerica
description: >
  Place the whole deck, card by card, on eight heaps. Only then may anything go to the foundations.
source: PySolFC
tableau:
  count: 8
  build: {direction: any}
  takes: {from: stock}
foundation:
  slots: by-suit
  deal: 1
  takes: {when: {empty: stock}}
stock: {face-up: top, move: one, draw: none}
