name: Relaxed FreeCell
description: FreeCell in which a run of any length moves, however few cells are free.
source: PySolFC
extends: freecell
tableau: {move: runs}
