name: Seahaven Towers
aliases: [Sea Towers]
description: >
  Ten piles of five build in suit, only kings fill spaces, and two of the four cells start full.
source: PySolFC
extends: king-only-bakers-game
tableau: {count: 10}
cell: {deal: [0, 1, 1, 0]}
