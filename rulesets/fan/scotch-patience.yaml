name: Scotch Patience
description: >
  Fans build down regardless of suit, foundations go up in alternating colours, and spaces stay
  empty.
source: PySolFC
extends: fan
tableau:
  build: {suit: any}
  spaces: none
foundation:
  build: {suit: alternate}
