name: Quadruple Klondike (Draw 3)
aliases: [Quadruple Klondike by Threes]
description: Quadruple Klondike with the stock turned three cards at a time.
source: PySolFC
extends: quadruple-klondike
stock: {draw: 3}
