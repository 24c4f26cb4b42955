name: Pharaohs
aliases: [Three Pharaohs]
description: >
  The whole deck lies open in three pyramids, of two, seven and six rows. Clear them in thirteens
  with no stock to fall back on.
source: PySolFC
extends: pyramid
tableau:
  - {name: small pyramid, count: 3, deal: 1, peaks: 1, build: none, spaces: none}
  - {name: great pyramid, count: 28, deal: 1, peaks: 1, build: none, spaces: none}
  - {name: middle pyramid, count: 21, deal: 1, peaks: 1, build: none, spaces: none}
stock: none
waste: none
redeal: none
