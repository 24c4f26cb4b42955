name: Chamberlain
description: Gloaming with four reserves and only three heaps, but the foundations ignore suit.
source: PySolFC
extends: gloaming
tableau: {count: 3}
reserve: {count: 4}
foundation:
  slots: in-order
  build: {suit: any}
