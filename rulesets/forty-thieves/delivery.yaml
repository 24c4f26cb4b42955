name: Delivery
description: >
  Limited with four decks and still only twelve piles, so that most cards must pass through the
  waste.
source: PySolFC
extends: limited
deck: {copies: 4}
