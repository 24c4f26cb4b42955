name: Big Divorce
description: >
  Grounds for a Divorce with three decks, in thirteen piles that show only their top cards.
source: PySolFC
extends: grounds-for-a-divorce
deck: {copies: 3}
tableau: {count: 13, deal: 6, face-up: top}
