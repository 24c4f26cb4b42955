name: Mumbai
description: Indian with three decks and thirteen piles.
source: PySolFC
extends: indian
deck: {copies: 3}
tableau: {count: 13}
