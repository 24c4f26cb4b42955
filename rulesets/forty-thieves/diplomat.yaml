name: Diplomat
description: Forty Thieves with eight piles that build regardless of suit.
source: PySolFC
extends: forty-thieves
tableau:
  count: 8
  build: {suit: any}
