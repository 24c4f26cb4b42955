name: Fred's Spider
description: >
  An open Spider in ten piles of five, whose foundations are built card by card from the ace.
source: PySolFC
extends: spidike
deck: {copies: 2}
tableau: {count: 10, deal: 5, spaces: any}
