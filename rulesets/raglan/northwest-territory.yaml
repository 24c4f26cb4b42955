name: Northwest Territory
description: >
  A Klondike tableau of eight piles, with sixteen open cards in reserve in place of a stock.
source: PySolFC
extends: king-albert
reserve: {count: 16}
tableau: {count: 8, face-up: top, move: runs, spaces: king}
foundation: {move: none}
