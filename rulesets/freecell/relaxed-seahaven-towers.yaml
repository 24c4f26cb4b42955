name: Relaxed Seahaven Towers
description: Seahaven Towers in which a run of any length moves, however few cells are free.
source: PySolFC
extends: seahaven-towers
tableau: {move: runs}
