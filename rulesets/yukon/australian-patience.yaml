name: Australian Patience
description: Russian Solitaire with seven open piles of four, and one pass through a stock.
source: PySolFC
extends: russian-solitaire
tableau: {count: 7, deal: 4, face-down: 0}
stock: {draw: 1}
waste: {}
