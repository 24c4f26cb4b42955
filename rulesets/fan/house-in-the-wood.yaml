name: House in the Wood
aliases: [Double Fan]
description: Two decks in thirty-five fans that build up or down in suit. Spaces stay empty.
source: PySolFC
extends: fan
deck: {copies: 2}
tableau:
  count: 35
  deal: rest
  build: {direction: up-or-down}
  spaces: none
