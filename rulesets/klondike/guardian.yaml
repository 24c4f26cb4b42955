name: Guardian
description: >
  Twelve cards overlap in three rows, and each is a pile to build on once it is uncovered. Only the
  three places at the back can be filled again.
source: PySolFC
extends: klondike-by-threes
tableau:
  - name: back
    count: 3
    deal: 1
    face-down: 1
    covered-by: [[t4, t5], [t5, t6], [t6, t7]]
    build: {direction: down, suit: alternate}
    move: runs
  - name: front
    deal: 1
    face-down: [1, 1, 1, 1, 0, 0, 0, 0, 0]
    covered-by: [[5, 6], [6, 7], [7, 8], [8, 9], [], [], [], [], []]
    build: {direction: down, suit: alternate}
    move: runs
    spaces: none
foundation: {move: none}
