name: Stalactites
aliases: [Grampus, Old Mole]
description: >
  Nothing is built on the eight piles, and there are only two cells. Four chance cards start the
  foundations, which go up regardless of suit.
source: PySolFC
extends: freecell
tableau: {build: none, spaces: none}
cell: {count: 2}
foundation:
  base: any
  deal: 1
  slots: in-order
  build: {suit: any}
