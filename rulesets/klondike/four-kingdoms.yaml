name: Four Kingdoms
family: Klondike
description: >
  Each suit is a kingdom to be settled in order: king, queen and jack, then the subjects from nine
  down to two. Aces are dragons, which block their piles until they can be locked up.
source: PySolFC
tableau:
  count: 7
  deal: 4
  face-up: top
  build: {direction: up, suit: same, not-onto: ace}
  move: runs
cell:
  count: 4
  takes:
    cards: [two, three, four, five, six, seven, eight, nine, ten, jack]
    follows: {top: {partner: queens}, build: {direction: any, suit: same}}
foundation:
  - name: dungeons
    base: [AC, AS, AH, AD]
    capacity: 1
    takes: {when: {filled: [{partner: towers}, {partner: jacks}]}}
  - {name: towers, base: [TC, TS, TH, TD], capacity: 1}
  - {name: kings, base: [KC, KS, KH, KD], capacity: 1}
  - {name: queens, base: [QC, QS, QH, QD], capacity: 1, takes: {when: {filled: {partner: kings}}}}
  - {name: jacks, base: [JC, JS, JH, JD], capacity: 1, takes: {when: {filled: {partner: queens}}}}
  - name: subjects
    base: [9C, 9S, 9H, 9D]
    capacity: 8
    build: {direction: down}
    takes: {when: {filled: {partner: jacks}}}
stock: {draw: 1}
waste: {}
display:
  plan:
    - s1 . f1 f5 c1 f9 f13 f17 f21
    - w1 . f2 f6 c2 f10 f14 f18 f22
    - . . f3 f7 c3 f11 f15 f19 f23
    - . . f4 f8 c4 f12 f16 f20 f24
    - . . tableau
