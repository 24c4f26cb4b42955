name: Hypotenuse
aliases: [Brazilian Patience]
description: Gypsy in a triangle of ten piles, with spaces only for kings.
source: PySolFC
extends: gypsy
tableau: {count: 10, deal: rising, spaces: king}
