name: Flamboyant
family: Fan
description: >
  Each of seventeen cards hides two more, and all become piles that build down in alternating
  colours. Only the place of the odd card can be filled again, with a king.
source: PySolFC
tableau:
  - count: 51
    deal: 1
    face-down: [
      1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0,
      1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0,
      1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0,
    ]
    covered-by: [
      [3], [3], [], [6], [6], [], [9], [9], [], [12], [12], [], [15], [15], [], [18], [18], [],
      [21], [21], [], [24], [24], [], [27], [27], [], [30], [30], [], [33], [33], [],
      [36], [36], [], [39], [39], [], [42], [42], [], [45], [45], [], [48], [48], [],
      [51], [51], [],
    ]
    build: {direction: down, suit: alternate}
    move: runs
    spaces: none
  - {count: 1, deal: 1, build: {direction: down, suit: alternate}, move: runs, spaces: king}
foundation: {slots: by-suit}
