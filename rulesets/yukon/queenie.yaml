name: Queenie
description: >
  Yukon's moves on an open Klondike tableau, with a stock that deals a card to every pile.
source: PySolFC
extends: yukon
tableau: {count: 7, deal: rising, face-down: 0}
stock: {draw-to: tableau}
