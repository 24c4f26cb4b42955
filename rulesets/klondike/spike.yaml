name: Spike
description: Klondike in one pass, with a stock that deals a card to each of three reserve piles.
source: PySolFC
extends: klondike
reserve: {count: 3, deal: 1}
foundation: {move: none}
stock: {draw-to: reserve}
waste: none
redeal: none
