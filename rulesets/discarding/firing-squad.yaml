name: Firing Squad
description: >
  Aces Up with one cell. A card put there outranks nothing, and can come back only to a space.
source: PySolFC
extends: aces-up-5
tableau: {count: 4}
cell: {count: 1}
win: {filled: tableau}
