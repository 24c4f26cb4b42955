name: Last Chance
description: >
  Lady Betty on seven heaps, where a space takes any card. One card is set aside face down, and
  turns up only when all the others have been placed.
source: PySolFC's program; its help page has six heaps
extends: lady-betty
tableau:
  count: 7
  deal: 1
  takes: [{from: waste}, {when: {empty: this}}]
reserve: {deal: 1, face-up: none}
after:
  - {move: {from: waste}, when: {empty: stock}, steps: [{turn: reserve}]}
