name: Double Acquaintance
description: Acquaintance with two decks, dealt across eight heaps.
source: PySolFC
extends: acquaintance
deck: {copies: 2}
tableau: {count: 8}
