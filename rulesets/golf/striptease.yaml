name: Striptease
family: Golf
description: >
  Get to the four queens by playing every other card onto four piles, a rank up or down. The last
  card on each queen stays hidden until all the open ones have gone.
source: >
  PySolFC's program, but each queen and its hidden card lie apart; its help page has six piles to
  build on
tableau:
  count: 4
  build:
    - {direction: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, K], wrap: true}
    - {direction: [K, J, 10, 9, 8, 7, 6, 5, 4, 3, 2, A], wrap: true}
  move: none
reserve:
  - {name: queens, count: 4, deal: 1, start: [queen, queen, queen, queen], move: none}
  - name: veils
    count: 4
    deal: 1
    face-up: top
    covered-by: [[columns], [columns], [columns], [columns]]
  - {name: columns, count: 4, deal: 11}
win: {empty: [veils, columns]}
display:
  squared: tableau
  plan: [queens . tableau, veils, columns]
