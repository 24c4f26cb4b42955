name: Giant
description: >
  Gypsy from a single row. Cards come back off the foundations only once the stock is empty.
source: PySolFC
extends: gypsy
tableau:
  deal: 1
  takes:
    - from: tableau
    - from: foundation
      when: {empty: stock}
