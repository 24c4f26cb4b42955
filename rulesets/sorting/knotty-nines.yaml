name: Knotty Nines
description: >
  Trusty Twelve with only nine piles on which to use up the stock.
source: PySolFC
extends: trusty-twelve
tableau: {count: 9}
