name: Triple Scorpion
description: Scorpion with three decks in thirteen piles of twelve, and nothing held back.
source: PySolFC
extends: scorpion
deck: {copies: 3}
tableau: {count: 13, deal: 12, face-down: [5, 5, 5, 5, 5, 0, 0, 0, 0, 0, 0, 0, 0]}
stock: none
