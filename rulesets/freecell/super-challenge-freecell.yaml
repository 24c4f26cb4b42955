name: Super Challenge FreeCell
description: Challenge FreeCell with spaces kept for kings.
source: PySolFC
extends: challenge-freecell
tableau: {spaces: king}
