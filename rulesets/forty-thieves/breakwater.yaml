name: Breakwater
description: Interchange regardless of suit, with spaces open to any card.
source: PySolFC
extends: interchange
tableau:
  build: {suit: any}
  spaces: any
