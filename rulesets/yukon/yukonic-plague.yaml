name: Yukonic Plague
description: Yukon with thirteen of its cards shut away in a reserve, to be played off from the top.
source: PySolFC
extends: yukon
tableau:
  deal: [1, 4, 5, 6, 7, 8, 8]
  face-down: [0, 2, 2, 2, 2, 2, 2]
reserve: {deal: 13}
display: {sideways: reserve}
