name: Relaxed Pyramid
aliases: [Pyramid's Stones]
description: >
  Pyramid that is won as soon as the pyramid is gone, whatever is left in the stock and the waste.
source: PySolFC, but the stock's top card can be moved, where there it is only clicked or moved onto
extends: pyramid
win: {empty: tableau}
