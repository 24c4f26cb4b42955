name: Flipper
description: >
  Each of seven piles has its own cell, and is out of play for as long as that cell is in use.
source: >
  PySolFC's code, which builds in alternating colours although its description points to Penguin. A
  locked pile's top card is not turned face down here
extends: relaxed-freecell
tableau:
  count: 7
  deal: [8, 7, 7, 8, 7, 7, 8]
  move-when: {empty: {partner: cell}}
  takes: {when: {any-of: [{empty: {partner: cell}}, {empty: this}]}}
cell: {count: 7}
