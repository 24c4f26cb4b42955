name: Big Deal
description: Klondike with four decks, twelve piles and two passes through the stock.
source: PySolFC
extends: gargantua
deck: {copies: 4}
tableau: {count: 12}
