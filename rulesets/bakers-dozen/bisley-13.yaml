name: Bisley 13
description: >
  Bisley in its thirteen-pile layout, with the first four piles a card short to make room for the
  aces.
source: PySolFC
extends: bisley
tableau: {count: 13, deal: [3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4]}
