name: Eight Packs
family: Sorting
description: >
  There are no foundations. In three passes, gather the cards on ten piles into eight runs from ace
  to king in suit.
source: PySolFC
deck: {copies: 2}
tableau: {count: 10, deal: 1, build: {direction: up, suit: same}, move: runs}
stock: {draw: 1}
waste: {}
redeal: {times: 2}
win:
  empty: [stock, waste]
  every: tableau
  is: [empty, {size: 13}]
