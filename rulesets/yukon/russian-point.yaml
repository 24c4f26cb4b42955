name: Russian Point
description: Rushdike with its piles dealt to a point, the deepest in the middle.
source: PySolFC
extends: rushdike
tableau: {deal: [1, 3, 5, 7, 5, 3, 1], face-down: [0, 2, 4, 6, 4, 2, 0]}
