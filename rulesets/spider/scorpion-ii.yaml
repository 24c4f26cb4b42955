name: Scorpion II
description: Scorpion with nine cards hidden in the tableau instead of twelve.
source: PySolFC
extends: scorpion
tableau: {face-down: [3, 3, 3, 0, 0, 0, 0]}
