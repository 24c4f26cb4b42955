name: Flow
description: >
  The freest form of Wave Motion: runs in suit move to and from the dealt piles too, but an emptied
  one takes only a single card.
source: PySolFC, but all four suits must be finished, not just one
extends: wading-pool
cell: {move: runs}
