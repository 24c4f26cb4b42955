name: Relaxed Cruel
description: Cruel in which a run in suit moves as one.
source: PySolFC
extends: cruel
tableau: {move: runs}
