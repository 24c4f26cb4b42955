name: Lady of the Manor
aliases: [Vassal, La Chatelaine]
family: Salic Law
description: >
  Half the cards lie hidden in four piles, and the rest are sorted by rank into an arch. Build up
  regardless of suit, and spend the arch only to dig into the piles.
source: PySolFC
deck: {copies: 2}
tableau: {count: 4, build: none, spaces: none}
reserve: {count: 12}
foundation: {build: {suit: any}}
deal:
  - {take: ace, to: foundation}
  - repeat: 48
    steps:
      - to: t1
      - each: t1
        steps:
          - {move: this, to: r1, when: {top: two}}
          - {move: this, to: r2, when: {top: three}}
          - {move: this, to: r3, when: {top: four}}
          - {move: this, to: r4, when: {top: five}}
          - {move: this, to: r5, when: {top: six}}
          - {move: this, to: r6, when: {top: seven}}
          - {move: this, to: r7, when: {top: eight}}
          - {move: this, to: r8, when: {top: nine}}
          - {move: this, to: r9, when: {top: ten}}
          - {move: this, to: r10, when: {top: jack}}
          - {move: this, to: r11, when: {top: queen}}
          - {move: this, to: r12, when: {top: king}}
  - {to: tableau, cards: 11, face: down}
  - {to: tableau}
display:
  plan:
    - r3-r10
    - r2 . f1-f4 . r11
    - r1 . f5-f8 . r12
    - . . tableau
