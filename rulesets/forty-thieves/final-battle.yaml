name: Final Battle
description: Double Rail with a sixth pile to work with.
source: PySolFC
extends: double-rail
tableau: {count: 6}
