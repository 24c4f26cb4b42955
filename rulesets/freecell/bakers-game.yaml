name: Baker's Game
description: FreeCell's harder parent, whose piles build in suit.
source: PySolFC
extends: freecell
tableau:
  build: {suit: same}
