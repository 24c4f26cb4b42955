name: Fanny
description: Frog with a reserve of twelve that shows only its top card, and no aces found for you.
source: PySolFC
extends: numerica-2-decks
tableau: {count: 5}
reserve: {deal: 12, face-up: top}
