name: Triple Klondike (Draw 3)
aliases: [Triple Klondike by Threes]
description: Triple Klondike with the stock turned three cards at a time.
source: PySolFC
extends: triple-klondike
stock: {draw: 3}
