name: Long Tail
description: >
  A one-deck Spider on just five piles. Any number of cards can be parked on the tail, but they come
  back only in reverse order.
source: PySolFC
extends: relaxed-spider
deck: {copies: 1}
tableau: {count: 5, deal: 1}
cell: {name: tail, count: 1, deal: 2, capacity: unlimited, build: {direction: any}}
display: {fanned: tail}
