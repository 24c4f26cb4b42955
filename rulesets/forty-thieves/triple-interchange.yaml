name: Triple Interchange
description: >
  Interchange with three decks, nine piles of nine and no limit on passes. Any card fills a space.
source: PySolFC
extends: unlimited
deck: {copies: 3}
tableau: {count: 9, deal: 9, spaces: any}
