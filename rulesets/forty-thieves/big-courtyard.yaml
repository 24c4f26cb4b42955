name: Big Courtyard
description: Courtyard with a third deck, and no more piles to put it on.
source: PySolFC
extends: courtyard
deck: {copies: 3}
