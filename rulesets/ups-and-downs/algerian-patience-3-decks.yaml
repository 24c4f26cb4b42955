name: Algerian Patience (3 Decks)
description: >
  Algerian Patience with three decks and eight heaps in reserve. All twelve aces are laid out first,
  and every foundation goes up.
source: PySolFC
extends: algerian-patience
deck: {copies: 3}
cell: {count: 8}
foundation: [{slots: by-suit, deal: 1}]
