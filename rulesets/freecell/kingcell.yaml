name: KingCell
description: FreeCell in which piles build regardless of suit, but only kings fill spaces.
source: PySolFC
extends: freecell
tableau:
  build: {suit: any}
  spaces: king
