name: Peek
description: Osmosis with the four piles face up.
source: PySolFC
extends: osmosis
tableau: {face-up: all}
display: {sideways: tableau}
