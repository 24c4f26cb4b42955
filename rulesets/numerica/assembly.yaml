name: Assembly
family: Numerica
description: >
  A small, quick game that ignores suit. Four piles build down, spaces are filled from the waste,
  and there is one pass.
source: PySolFC
tableau: {count: 4, deal: 1, spaces: {from: waste}}
foundation:
  build: {suit: any}
stock: {draw: 1}
waste: {}
