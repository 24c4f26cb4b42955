name: Napoleon's Shoulder
description: Napoleon's Exile with twelve piles, whose spaces only the waste may fill.
source: PySolFC
extends: napoleons-exile
tableau: {count: 12, spaces: {from: waste}}
