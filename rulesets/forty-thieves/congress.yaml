name: Congress
aliases: [President's Cabinet]
description: >
  Diplomat from single cards, with spaces that fill themselves from the waste or the stock.
source: PySolFC
extends: diplomat
tableau: {deal: 1, refill: [waste, stock]}
