name: Pas Seul
description: Eastcliff with six piles of one card, so that almost everything comes from the stock.
source: PySolFC
extends: eastcliff
tableau: {count: 6, deal: 1}
