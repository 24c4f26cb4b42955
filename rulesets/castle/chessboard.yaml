name: Chessboard
aliases: [Fives]
description: >
  Fortress with freedom: piles build both ways and round the corner, and you choose the rank that
  the foundations start from.
source: patiencekit's own rules, which agree with PySolFC's
extends: fortress
tableau:
  build: {direction: up-or-down, wrap: true}
foundation: {base: chosen}
