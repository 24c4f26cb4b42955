name: Indefatigable
description: >
  Cruel with piles that build both ways and spaces that take any card, but only two redeals.
source: PySolFC
extends: cruel
tableau:
  build: {direction: up-or-down}
  spaces: any
redeal: {times: 2}
