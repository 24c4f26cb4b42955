name: Triangle
description: Pyramid stood on its point, so that only one of its cards is free at the start.
source: PySolFC
extends: pyramid
tableau:
  peaks: none
  covered-by: [
    [8], [8, 9], [9, 10], [10, 11], [11, 12], [12, 13], [13],
    [14], [14, 15], [15, 16], [16, 17], [17, 18], [18],
    [19], [19, 20], [20, 21], [21, 22], [22],
    [23], [23, 24], [24, 25], [25],
    [26], [26, 27], [27],
    [28], [28],
    [],
  ]
