name: Wake-Robin (3 Decks)
description: Wake-Robin with three decks, to be sorted into twelve runs on thirteen piles.
source: PySolFC, but the game is not won while cards remain in the stock
extends: wake-robin
deck: {copies: 3}
tableau: {count: 13}
