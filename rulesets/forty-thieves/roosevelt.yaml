name: Roosevelt
description: Streets squeezed into seven piles.
source: PySolFC
extends: streets
tableau: {count: 7}
