name: Munger
description: Minerva with a reserve of seven and a single pass through the stock.
source: PySolFC
extends: minerva
reserve: {deal: 7}
redeal: none
