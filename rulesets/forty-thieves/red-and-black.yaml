name: Red and Black
description: Colours alternate everywhere, on the foundations too, which start with their aces.
source: PySolFC
extends: streets
tableau: {count: 8, deal: 1, move: runs}
foundation:
  deal: 1
  slots: in-order
  build: {suit: alternate}
