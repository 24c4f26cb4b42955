name: Odessa
description: Russian Solitaire with three cards hidden in every pile.
source: PySolFC
extends: russian-solitaire
tableau: {deal: [6, 8, 8, 8, 8, 8, 6], face-down: 3}
