name: Q.C.
aliases: [K.C.]
family: Klondike
description: >
  Six piles of four build in suit, with two passes. The waste plays itself: to a foundation whenever
  it can, and otherwise into any space.
source: PySolFC
extends: forty-and-eight
tableau: {count: 6}
after:
  - always: true
    steps:
      - {repeat: until-done, steps: [{play: waste, to: foundation}]}
      - {move: waste, to: {among: tableau, with: empty}}
      - {to: waste, cards: 1, when: {empty: waste, some: tableau, is: empty}}
