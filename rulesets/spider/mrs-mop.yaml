name: Mrs. Mop
description: Spider with no stock and nothing hidden, in thirteen piles of eight.
source: PySolFC
extends: spider
tableau: {count: 13, deal: 8, face-up: all}
stock: none
