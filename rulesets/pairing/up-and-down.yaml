name: Up and Down
description: >
  Two Pyramids with the second one balanced on its point, so that it opens from a single card.
source: PySolFC, but the stock's top card can be moved, where there it is only clicked or moved onto
extends: two-pyramids
tableau:
  - {name: pyramid, count: 28, deal: 1, peaks: 1, build: none, spaces: none}
  - name: triangle
    count: 28
    deal: 1
    build: none
    spaces: none
    covered-by: [
      [8], [8, 9], [9, 10], [10, 11], [11, 12], [12, 13], [13],
      [14], [14, 15], [15, 16], [16, 17], [17, 18], [18],
      [19], [19, 20], [20, 21], [21, 22], [22],
      [23], [23, 24], [24, 25], [25],
      [26], [26, 27], [27],
      [28], [28],
      [],
    ]
