name: Boost
aliases: [Klondike Mini]
description: A small Klondike of four piles, with three passes through the stock.
source: PySolFC
extends: klondike
tableau: {count: 4}
foundation: {move: none}
redeal: {times: 2}
