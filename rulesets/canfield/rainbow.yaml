name: Rainbow
description: Canfield regardless of suit, with one pass through the stock, a card at a time.
source: PySolFC
extends: canfield
tableau:
  build: {suit: any}
stock: {draw: 1}
redeal: none
