name: Eight by Eight
description: >
  Eight piles of eight build regardless of suit, but a space takes only a single card. The stock
  turns in threes, then in twos, then singly.
source: PySolFC
extends: eight-times-eight
tableau:
  build: {suit: any}
  spaces: {single: true}
foundation: {move: none}
stock: {draw: [3, 2, 1]}
