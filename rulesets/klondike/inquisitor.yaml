name: Inquisitor
description: >
  Two decks in ten open piles that build in suit. The stock turns in threes, for three passes.
source: PySolFC
extends: big-harp
tableau:
  deal: rising
  face-up: all
  build: {suit: same}
foundation: {move: none}
stock: {draw: 3}
redeal: {times: 2}
