name: Topsy-Turvy Queens
description: >
  Locked Cards with shorter piles that build in suit and round the corner. The foundations start
  with kings, so the queens end on top.
source: PySolFC
extends: locked-cards
tableau:
  deal: 4
  build: {suit: same, wrap: true}
foundation: {base: king}
