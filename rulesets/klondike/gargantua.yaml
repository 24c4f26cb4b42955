name: Gargantua
aliases: [Jumbo]
description: Double Klondike with only two passes through the stock.
source: PySolFC
extends: double-klondike
foundation: {move: none}
redeal: {times: 1}
