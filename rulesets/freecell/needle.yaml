name: Needle
description: >
  Nine piles, short in the middle and long at the sides, and one heap that parks up to eighteen
  cards. It starts with eight, and only its top card plays.
source: PySolFC
extends: freecell
tableau:
  count: 9
  deal: [8, 8, 4, 2, 0, 2, 4, 8, 8]
cell:
  count: 1
  deal: 8
  capacity: 18
  build: {direction: any}
display: {sideways: cell}
