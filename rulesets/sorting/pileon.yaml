name: PileOn
aliases: [Fifteen Puzzle]
family: Sorting
description: >
  Sort the deck into fours of a kind, in fifteen piles that each have room for only four cards.
source: PySolFC
tableau:
  deal: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 0, 0]
  capacity: 4
  build: {direction: same-rank}
  move: runs
win:
  every: tableau
  is: [empty, {size: 4, run: {direction: same-rank}}]
display: {sideways: tableau}
