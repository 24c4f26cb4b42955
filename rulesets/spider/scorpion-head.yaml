name: Scorpion Head
description: Scorpion with the whole deck dealt, and four cells to work with.
source: PySolFC
extends: scorpion
tableau: {deal: [8, 8, 8, 7, 7, 7, 7], face-down: [0, 0, 0, 4, 4, 4, 4]}
cell: {count: 4}
stock: none
