name: Perpetual Motion
aliases: [First Law, Narcotic]
family: Discarding
description: >
  Deal round and round to four piles, bring cards of one rank together, and throw out each four of a
  kind. It can take a very long time.
source: PySolFC
tableau: {count: 4, deal: 1, build: {direction: same-rank}, move: runs, spaces: none}
foundation:
  count: 1
  base: any
  capacity: unlimited
  build: {direction: any, suit: any}
  receive: 4
stock: {draw-to: tableau}
redeal:
  times: unlimited
  steps: [{gather: tableau}, {to: tableau}]
