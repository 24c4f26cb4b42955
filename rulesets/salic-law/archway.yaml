name: Archway
description: >
  David Parlett's open Lady of the Manor. Each suit is built up from its ace and down from its king,
  and any card of the arch may be played.
source: >
  PySolFC, but a buried card of the arch is played directly, where PySolFC cycles the piles with its
  redeal button
extends: lady-of-the-manor
reserve: {count: 13}
foundation:
  - {name: aces, base: ace, slots: by-suit}
  - {name: kings, base: king, slots: by-suit, build: {direction: down}}
deal:
  - {take: ace, to: aces}
  - {take: king, to: kings}
  - repeat: 48
    steps:
      - to: t1
      - each: t1
        steps:
          - {move: this, to: r1, when: {top: ace}}
          - {move: this, to: r2, when: {top: two}}
          - {move: this, to: r3, when: {top: three}}
          - {move: this, to: r4, when: {top: four}}
          - {move: this, to: r5, when: {top: five}}
          - {move: this, to: r6, when: {top: six}}
          - {move: this, to: r7, when: {top: seven}}
          - {move: this, to: r8, when: {top: eight}}
          - {move: this, to: r9, when: {top: nine}}
          - {move: this, to: r10, when: {top: ten}}
          - {move: this, to: r11, when: {top: jack}}
          - {move: this, to: r12, when: {top: queen}}
          - {move: this, to: r13, when: {top: king}}
  - {to: tableau, cards: 12}
actions:
  draw-out: {pick: 1, from: reserve, buried: true, play-to: foundation}
display:
  fanned: reserve
  plan:
    - r3-r11
    - r2 . aces . . r12
    - r1 . kings . . r13
    - . . tableau
