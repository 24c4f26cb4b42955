name: Tasmanian Patience
description: Australian Patience with the stock turned three at a time, as often as you like.
source: PySolFC
extends: australian-patience
stock: {draw: 3}
redeal: {times: unlimited}
