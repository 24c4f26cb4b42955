name: School
description: Trefoil in which a card goes only on another of its own rank.
source: PySolFC
extends: trefoil
tableau:
  build: {direction: same-rank, suit: any}
