name: Sixty Thieves
description: Forty Thieves with three decks, and twelve piles of five.
source: PySolFC
extends: forty-thieves
deck: {copies: 3}
tableau: {count: 12, deal: 5}
