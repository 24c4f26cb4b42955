name: The Spark
description: >
  Twelve piles build up in suit, and foundations down from the king. The stock deals in threes to
  two reserve piles.
source: PySolFC
extends: kilowatt
tableau:
  build: {direction: up}
foundation:
  deal: 0
  build: {direction: down}
