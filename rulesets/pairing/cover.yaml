name: Cover
description: >
  Four cards show, and two of one suit are replaced from the stock. The game is over as soon as all
  four suits show at once.
source: PySolFC
extends: deck
tableau: {refill: stock}
stock: {draw: none}
