name: Challenge FreeCell
description: FreeCell with an ace or a two buried at the bottom of every pile.
source: PySolFC
extends: freecell
tableau: {start: [2C, 2S, 2H, 2D, AC, AS, AH, AD]}
