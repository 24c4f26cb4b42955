name: Canfield Rush
description: Canfield in three passes, which turn the stock in threes, then in twos, then singly.
source: PySolFC
extends: canfield
stock: {draw: [3, 2, 1]}
redeal: {times: 2}
