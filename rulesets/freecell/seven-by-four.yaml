name: Seven by Four
description: FreeCell squeezed into seven piles.
source: PySolFC
extends: freecell
tableau: {count: 7}
