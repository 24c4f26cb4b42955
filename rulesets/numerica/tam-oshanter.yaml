name: Tam O'Shanter
family: Numerica
description: >
  The stock deals four cards at a time onto four heaps, whose top cards go up regardless of suit or
  not at all. It is almost never won.
source: PySolFC
tableau: {count: 4, deal: 1, build: none, spaces: none}
foundation:
  build: {suit: any}
stock: {draw-to: tableau}
