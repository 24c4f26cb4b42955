name: Crossroads
description: >
  Alternation with four decks, so that the same seven piles must cope with a stock of 159 cards.
source: PySolFC
extends: alternation
deck: {copies: 4}
