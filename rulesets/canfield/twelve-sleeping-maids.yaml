name: Twelve Sleeping Maids
family: Canfield
description: >
  Forty-eight cards sleep face down in twelve heaps, and the next wakes only while there is a space
  in the tableau. Piles build down in suit, and foundations start with kings.
source: PySolFC
deck: {copies: 2}
tableau: {count: 8, deal: 1, build: {suit: same}, move: runs}
reserve: {count: 12, deal: 4, face-up: none}
foundation: {base: king, slots: by-suit}
stock: {draw: 1}
waste: {}
redeal: {times: 2}
after:
  - move: any
    when: {some: tableau, is: empty}
    steps: [{turn: {first: {among: reserve, with: filled}}}]
display:
  plan: [reserve, s1 w1 . . foundation, . . . . tableau]
