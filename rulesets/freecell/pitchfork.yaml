name: Pitchfork
description: >
  Needle with nowhere to park a card: the heap of eight only gives cards up.
source: PySolFC
extends: needle
cell: none
reserve: {deal: 8}
display: {sideways: reserve}
