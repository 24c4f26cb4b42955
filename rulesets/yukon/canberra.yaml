name: Canberra
description: Australian Patience with a second pass through the stock.
source: PySolFC
extends: australian-patience
redeal: {times: 1}
