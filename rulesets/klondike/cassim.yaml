name: Cassim
description: Ali Baba with seven piles, and so a longer stock.
source: PySolFC
extends: ali-baba
tableau: {count: 7}
