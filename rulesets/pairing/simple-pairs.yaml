name: Simple Pairs
aliases: [Jamestown]
family: Pairing
description: >
  Take pairs of one rank from a square of nine cards, which the stock keeps full. It is all luck,
  and a good first patience for a child.
source: PySolFC, but the gaps that a pair leaves are filled in table order
tableau:
  count: 9
  grid: {columns: 3}
  deal: 1
  capacity: 1
  build: none
  spaces: none
  refill: stock
pairs: {direction: same-rank}
foundation: {count: 1, capacity: unlimited, build: none, spaces: none}
stock: {draw: none}
