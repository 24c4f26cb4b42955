name: Bridesmaids
description: >
  Osmosis played from the stock alone, with no piles to dig out.
source: PySolFC
extends: osmosis
tableau: none
