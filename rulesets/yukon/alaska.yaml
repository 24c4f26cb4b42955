name: Alaska
description: Yukon with piles that build up or down in suit.
source: PySolFC
extends: russian-solitaire
tableau:
  build: {direction: up-or-down}
