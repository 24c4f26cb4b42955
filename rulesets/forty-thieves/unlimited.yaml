name: Unlimited
description: Interchange with as many passes through the stock as you like.
source: PySolFC
extends: interchange
redeal: {times: unlimited}
