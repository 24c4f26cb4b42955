name: Batsford Again
description: Batsford with a second pass through the stock.
source: PySolFC
extends: batsford
redeal: {times: 1}
