name: Shamrocks
aliases: [Three Card Fan]
description: Fans build up or down regardless of suit, but none may hold more than three cards.
source: PySolFC
extends: fan
tableau:
  capacity: 3
  build: {direction: up-or-down, suit: any}
  spaces: none
