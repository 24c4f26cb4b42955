name: Big Streets
description: Streets with three decks and twelve piles.
source: PySolFC
extends: streets
deck: {copies: 3}
tableau: {count: 12}
