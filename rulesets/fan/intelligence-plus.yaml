name: Intelligence Plus
description: Intelligence with a nineteenth fan.
source: PySolFC
extends: intelligence
tableau: {count: 19}
