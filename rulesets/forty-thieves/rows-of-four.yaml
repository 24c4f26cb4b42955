name: Rows of Four
description: Diplomat with three passes through the stock.
source: PySolFC
extends: diplomat
redeal: {times: 2}
