name: 8 x 8
description: >
  Two decks, with eight open piles of eight. Any card fills a space, and the stock turns as often as
  you like.
source: PySolFC
extends: double-klondike
tableau: {count: 8, deal: 8, face-up: all, spaces: any}
