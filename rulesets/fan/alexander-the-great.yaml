name: Alexander the Great
description: Clover Leaf with twelve fans of four.
source: PySolFC
extends: clover-leaf
tableau: {count: 12, deal: 4}
