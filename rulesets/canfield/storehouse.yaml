name: Storehouse
aliases: [Provisions, Straight Up, Thirteen Up]
description: >
  Canfield in suit, with the twos dealt to the foundations and three passes, a card at a time.
source: PySolFC
extends: canfield
tableau:
  build: {suit: same}
foundation: {base: two, deal: 1}
stock: {draw: 1}
redeal: {times: 2}
