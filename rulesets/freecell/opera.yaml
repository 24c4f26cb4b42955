name: Opera
description: >
  FreeCell played blind: only the top card of each pile is dealt face up.
source: PySolFC
extends: freecell
tableau: {face-up: top}
