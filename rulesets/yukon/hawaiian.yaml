name: Hawaiian
description: >
  Yukon's moves on ten open piles. More than half of the two decks lies in one reserve, which gives
  up a card only when you can place it.
source: PySolFC
extends: yukon
deck: {copies: 2}
tableau: {count: 10, deal: 5, face-down: 0, spaces: any}
reserve: {deal: 54}
display: {squared: reserve}
