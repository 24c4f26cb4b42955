name: Eight Times Eight
aliases: [Achtmal Acht]
description: The stricter form of 8 x 8, with only three passes through the stock.
source: PySolFC
extends: 8-x-8
redeal: {times: 2}
