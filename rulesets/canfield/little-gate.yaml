name: Little Gate
description: Gate with only four rails between its posts.
source: PySolFC
extends: gate
tableau: {count: 4}
display:
  plan:
    - s1 w1 foundation
    - r1 tableau r2
