name: Wave Motion
family: Sorting
description: >
  The deck lies open in eight reserves. Move it a card at a time to eight empty piles, and join
  those into whole suits from king to ace.
source: PySolFC
tableau: {count: 8, build: {direction: down, suit: same}, move: runs}
reserve: {count: 8, deal: rest}
win:
  empty: reserve
  every: tableau
  is: [empty, {size: 13, run: {direction: down, suit: same}}]
display: {fanned: reserve}
