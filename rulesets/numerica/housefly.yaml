name: Housefly
description: Gnat with six heaps, which gives far more room to keep the suits in order.
source: PySolFC
extends: gnat
tableau: {count: 6}
