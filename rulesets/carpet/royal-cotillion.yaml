name: Royal Cotillion
aliases: [Lords and Ladies]
description: >
  Odd and Even in one pass, with sixteen cards that are replaced when played and four piles of three
  that are not.
source: PySolFC
extends: odd-and-even
reserve: {count: 16}
tableau: {count: 4, deal: 3, build: none, spaces: none}
redeal: none
