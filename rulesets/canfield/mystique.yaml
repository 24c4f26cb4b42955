name: Mystique
description: Munger with a reserve of nine, and spaces open to any card.
source: PySolFC
extends: munger
reserve: {deal: 9}
tableau: {spaces: any}
