name: Lanes
description: Blind Alleys dealt face up, with cards that move only singly.
source: PySolFC
extends: blind-alleys
tableau: {face-up: all, move: one}
