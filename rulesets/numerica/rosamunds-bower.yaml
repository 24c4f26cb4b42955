name: Rosamund's Bower
aliases: [Rosamund]
family: Numerica
description: >
  One foundation runs down through the deck from the jack of spades, and ends with King Henry and
  Rosamund, the queen of hearts. Her eight guards and three heaps supply it.
source: PySolFC
tableau: {count: 8, deal: 1, capacity: 1, build: none, spaces: none, refill: guards}
reserve:
  - name: lovers
    count: 2
    deal: 1
    start: [KS, QH]
    move-when: {every: foundation, is: {size: {least: 50}}}
  - {name: guards, deal: 7, face-up: none, move: none}
cell: {count: 3, capacity: unlimited, build: {direction: any}, takes: {from: waste}}
foundation: {count: 1, base: JS, deal: 1, capacity: 52, build: {direction: down, suit: any}}
stock: {draw: 1}
waste: {capacity: 1}
redeal:
  times: 3
  steps: [{gather: [c1, waste, c2, c3]}]
display:
  plan:
    - . . t5 . . r1 f1
    - . . t6 . . r3 .
    - t1 t2 r2 t3 t4 . .
    - . . t7 . . s1 w1
    - . . t8 . c1 c2 c3
