name: Shifting
description: >
  Numerica with second thoughts: a card may move from its heap onto one a rank higher, and a king
  into a space.
source: PySolFC
extends: numerica
tableau:
  takes:
    - from: waste
    - {from: tableau, follows: {top: this, build: {direction: down}}}
    - {cards: king, when: {empty: this}}
