name: Gold Rush
description: Klondike in three passes, which turn the stock in threes, then in twos, then singly.
source: PySolFC
extends: klondike
foundation: {move: none}
stock: {draw: [3, 2, 1]}
redeal: {times: 2}
