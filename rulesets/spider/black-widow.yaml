name: Black Widow
aliases: [Scarab]
description: Spider in which a run moves whatever its suits.
source: PySolFC
extends: spider
tableau:
  run: {suit: any}
