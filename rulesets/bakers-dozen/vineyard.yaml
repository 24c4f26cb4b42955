name: Vineyard
description: >
  The whole deck lies open in ten piles that build down in alternating colours. Cards move one at a
  time, and any fills a space.
source: PySolFC
extends: castles-in-spain
tableau: {count: 10, deal: rest, face-up: all}
