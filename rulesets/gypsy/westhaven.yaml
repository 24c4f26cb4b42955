name: Westhaven
description: Easthaven with ten piles, and so a shorter stock.
source: PySolFC
extends: easthaven
tableau: {count: 10}
