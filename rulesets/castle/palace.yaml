name: Palace
description: Castle Mount with four decks and eighteen piles.
source: PySolFC
extends: castle-mount
deck: {copies: 4}
tableau: {count: 18}
