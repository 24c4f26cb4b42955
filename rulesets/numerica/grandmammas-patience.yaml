name: Grandmamma's Patience
description: >
  Every card of the stock must find a home at once, in 22 places that hold two or in four cells.
  Half the foundations go down from a dealt rank, and half go up from the rank above it.
source: PySolFC
extends: strategy
deck: {copies: 2}
tableau: {count: 22, deal: 1, capacity: 2, takes: {from: [stock, cell]}, refill: stock}
cell: {count: 4}
foundation:
  - {count: 4, base: dealt, slots: by-suit, build: {direction: down}}
  - {count: 4, base: above-base, slots: by-suit}
