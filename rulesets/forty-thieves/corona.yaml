name: Corona
aliases: [Round Dozen]
description: Limited with spaces that fill themselves from the waste or the stock.
source: PySolFC
extends: limited
tableau: {refill: [waste, stock]}
