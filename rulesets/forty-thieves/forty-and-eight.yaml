name: Forty and Eight
description: Forty Thieves with only eight piles, but a second pass through the stock.
source: PySolFC
extends: forty-thieves
tableau: {count: 8}
redeal: {times: 1}
