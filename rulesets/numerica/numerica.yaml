name: Numerica
aliases: [Sir Tommy, Old Patience, Try Again]
family: Numerica
description: >
  Said to be the oldest patience. Each card turned goes to a foundation, regardless of suit, or onto
  any of four heaps, which it can leave only for a foundation.
source: PySolFC
tableau:
  count: 4
  build: {direction: any}
  takes: {from: waste}
foundation:
  build: {suit: any}
stock: {draw: 1}
waste: {capacity: 1}
