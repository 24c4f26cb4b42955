name: Grandfather's Clock
family: Clock
description: >
  Twelve foundations stand in a ring, and each is built up in suit until it shows its hour, with the
  jack at eleven and the queen at twelve.
source: PySolFC
tableau:
  count: 8
  deal: 5
  build: {direction: down, suit: any}
foundation:
  base: [TS, JH, QC, KD, 2S, 3H, 4C, 5D, 6S, 7H, 8C, 9D]
  capacity: [5, 5, 5, 5, 4, 4, 4, 4, 4, 4, 4, 4]
  deal: 1
