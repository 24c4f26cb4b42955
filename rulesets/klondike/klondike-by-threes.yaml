name: Klondike by Threes
aliases: [Klondike Draw 3]
description: Klondike with the stock turned three cards at a time.
source: PySolFC
extends: klondike
stock: {draw: 3}
