name: Eighty Thieves
description: Forty Thieves with four decks, and ten piles of eight.
source: PySolFC
extends: forty-thieves
deck: {copies: 4}
tableau: {deal: 8}
