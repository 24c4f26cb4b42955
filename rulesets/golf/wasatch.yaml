name: Wasatch
description: Robert with the stock turned in threes, for as many passes as you want.
source: PySolFC
extends: robert
stock: {draw: 3}
redeal: {times: unlimited}
