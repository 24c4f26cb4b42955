name: Spidercells
family: Spider
description: >
  FreeCell in which nothing leaves the table until it is part of a whole run from king to ace, in
  alternating colours.
source: PySolFC
extends: freecell
tableau: {move: runs, receive: one}
foundation:
  base: king
  slots: in-order
  build: {direction: down, suit: alternate}
  receive: complete
