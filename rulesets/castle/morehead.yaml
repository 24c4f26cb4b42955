name: Morehead
description: Somerset in which a card goes on any suit but its own.
source: PySolFC
extends: somerset
tableau:
  build: {suit: different}
