name: Courtyard
description: >
  Busy Aces with runs that move together, and spaces that fill themselves from the waste or the
  stock.
source: PySolFC
extends: busy-aces
tableau: {move: runs, refill: [waste, stock]}
