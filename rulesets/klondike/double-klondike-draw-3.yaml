name: Double Klondike (Draw 3)
aliases: [Double Klondike by Threes]
description: Double Klondike with the stock turned three cards at a time.
source: PySolFC
extends: double-klondike
stock: {draw: 3}
