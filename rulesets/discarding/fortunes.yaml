name: Fortunes
description: >
  Aces Up in which a card may move to a space together with all that lies on it.
source: PySolFC
extends: aces-up-5
tableau: {count: 4, move: any}
win: {filled: tableau}
