name: Double Acquaintance
description: Acquaintance with two decks, dealt across eight heaps.
source: PySolFC
extends: acquaintance
deck: {copies: 2}
tableau: {count: 8}
redeal:
  steps: [{gather: [t8, t7, t6, t5, t4, t3, t2, t1]}, {to: tableau}]
