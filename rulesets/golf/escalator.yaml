name: Escalator
description: Elevator with the whole pyramid face up, so that you can plan your way to the top.
source: PySolFC
extends: elevator
tableau: {face-up: all}
