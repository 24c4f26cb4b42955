name: Circle Nine
description: >
  Nine heaps ring a single foundation, whose first card is dealt. Build it upwards, round and round,
  until it holds the deck.
source: PySolFC
extends: measure
tableau: {count: 9}
foundation: {deal: 1}
display:
  plan:
    - . t1 t2 t3 t4 .
    - t9 . s1 f1 . t5
    - . t8 t7 . t6 .
