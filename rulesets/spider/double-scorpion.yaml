name: Double Scorpion
description: Scorpion with two decks in ten piles of ten, and four cards held back.
source: PySolFC
extends: scorpion
deck: {copies: 2}
tableau: {count: 10, deal: 10, face-down: [4, 4, 4, 4, 4, 0, 0, 0, 0, 0]}
