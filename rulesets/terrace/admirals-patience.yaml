name: Admiral's Patience
description: General's Patience with four decks and eleven piles.
source: PySolFC
extends: big-terrace
reserve: {deal: 13}
foundation:
  build: {suit: same}
