name: Pyramid Dozen
description: >
  Giza in which pairs make twelve, and a king goes with a queen. The spare cards lie in six packets
  of four.
source: PySolFC
extends: giza
cell: {count: 6, deal: 4, capacity: 4}
pairs:
  - {sum: 12}
  - {direction: up-or-down, cards: [queen, king]}
foundation: {takes: none}
