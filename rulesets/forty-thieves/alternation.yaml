name: Alternation
description: Interchange in alternating colours, with spaces open to any card.
source: PySolFC
extends: interchange
tableau:
  build: {suit: alternate}
  spaces: any
