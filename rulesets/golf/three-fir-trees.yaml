name: Three Fir-trees
description: >
  Two-deck Golf on three tall trees, each of which shows only one or two free cards at a time.
source: PySolFC
extends: golf
deck: {copies: 2}
tableau:
  - name: left tree
    count: 16
    deal: 1
    build: none
    spaces: none
    covered-by: [
      [2, 3], [4], [4], [5, 6], [7], [7], [8, 9], [10], [10],
      [11, 12], [13], [13], [14, 15], [16], [16], [],
    ]
  - name: middle tree
    count: 16
    deal: 1
    build: none
    spaces: none
    covered-by: [
      [2, 3], [4], [4], [5, 6], [7], [7], [8, 9], [10], [10],
      [11, 12], [13], [13], [14, 15], [16], [16], [],
    ]
  - name: right tree
    count: 16
    deal: 1
    build: none
    spaces: none
    covered-by: [
      [2, 3], [4], [4], [5, 6], [7], [7], [8, 9], [10], [10],
      [11, 12], [13], [13], [14, 15], [16], [16], [],
    ]
