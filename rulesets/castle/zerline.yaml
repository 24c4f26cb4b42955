name: Zerline
family: Castle
description: >
  Queens are high: only they fill spaces, and the foundations run from king round to queen. One heap
  parks up to four cards from the piles, and the stock is turned once.
source: PySolFC
deck: {copies: 2}
tableau: {count: 8, deal: 5, spaces: queen}
cell:
  capacity: 4
  build: {direction: any}
  takes: {from: tableau}
foundation: {base: king, slots: by-suit}
stock: {draw: 1}
waste: {}
display: {sideways: cell}
