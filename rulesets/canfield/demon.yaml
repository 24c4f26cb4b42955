name: Demon
description: >
  A two-deck Canfield with eight piles and a reserve of forty, in which any run moves. In British
  books Demon is the one-deck game, which is canfield here.
source: PySolFC
extends: double-canfield
reserve: {deal: 40}
tableau: {count: 8, move: runs}
