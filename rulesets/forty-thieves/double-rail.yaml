name: Double Rail
description: >
  Two decks go once past five piles that start with a card each. They build regardless of suit, and
  runs move together.
source: PySolFC
extends: lady-palk
tableau: {count: 5, deal: 1}
