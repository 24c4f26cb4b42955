name: Wading Pool
description: >
  Wave Motion in which the dealt piles also build down in suit, though their cards leave one at a
  time.
source: PySolFC, but all four suits must be finished, not just one
extends: wave-motion
reserve: none
cell:
  count: 8
  deal: rest
  capacity: unlimited
  build: {direction: down, suit: same}
  receive: many
  spaces: {single: true}
win: {empty: cell}
display: {fanned: cell}
