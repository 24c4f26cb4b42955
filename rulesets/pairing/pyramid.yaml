name: Pyramid
aliases: [Pile of 28]
family: Pairing
description: >
  Take off uncovered cards in pairs that add up to thirteen, and kings alone, until no card is left.
  The top cards of the stock and the waste both play, and there are three passes.
source: PySolFC
tableau: {count: 28, deal: 1, peaks: 1, build: none, spaces: none}
pairs: {sum: 13}
foundation:
  count: 1
  base: any
  capacity: unlimited
  build: {direction: any, suit: any}
  takes: king
stock: {face-up: top, move: one}
waste: {}
redeal: {times: 2}
