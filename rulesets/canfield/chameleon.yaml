name: Chameleon
aliases: [Kansas]
description: Rainbow with three piles and a reserve of twelve.
source: PySolFC
extends: rainbow
reserve: {deal: 12}
tableau: {count: 3}
