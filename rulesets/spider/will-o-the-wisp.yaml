name: Will o' the Wisp
description: Spiderette with seven piles of three.
source: PySolFC
extends: spiderette
tableau: {deal: 3}
