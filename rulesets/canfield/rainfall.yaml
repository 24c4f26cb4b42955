name: Rainfall
description: Canfield with the stock turned a card at a time, for three passes.
source: PySolFC
extends: canfield
stock: {draw: 1}
redeal: {times: 2}
