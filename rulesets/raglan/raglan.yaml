name: Raglan
description: King Albert with the aces already on the foundations and six cards in reserve.
source: PySolFC
extends: king-albert
reserve: {count: 6}
tableau: {deal: [1, 2, 3, 4, 5, 6, 7, 7, 7]}
foundation: {deal: 1, move: none}
