name: Strategerie
description: >
  Numerica with four cells, where a card from the stock can wait until you know which heap it
  belongs on.
source: PySolFC
extends: numerica
tableau:
  takes: {from: [stock, cell]}
cell: {count: 4, takes: {from: stock}}
stock: {face-up: top, move: one, draw: none}
waste: none
