name: ForeCell
description: >
  FreeCell's Swedish forerunner, which starts with the cells full and keeps spaces for kings.
source: PySolFC
extends: freecell
tableau: {spaces: king}
cell: {deal: 1}
