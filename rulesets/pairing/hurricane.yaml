name: Hurricane
description: >
  Pair off cards that make fourteen, from a ring of ten packets and the three cards in its eye. Only
  those three are replaced from the stock.
source: PySolFC, but the gaps that a pair leaves are filled in table order
extends: fourteen
tableau: {count: 3, deal: 1, capacity: 1, refill: stock}
cell: {name: packets, count: 10, deal: 3, capacity: 3, takes: none}
stock: {draw: none}
display:
  plan:
    - s1 c1 c2 . c3 c4
    - . c5 t1 t2 t3 c6
    - f1 c7 c8 . c9 c10
