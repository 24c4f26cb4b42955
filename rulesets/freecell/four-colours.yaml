name: Four Colours
description: >
  Each suit is dealt to a pile of its own and has a cell of its own. Three more piles start empty,
  and building is in alternating colours.
source: PySolFC
extends: german-freecell
deal:
  - repeat: 52
    steps:
      - to: t7
      - each: t7
        steps:
          - {move: this, to: t1, when: {top: clubs}}
          - {move: this, to: t2, when: {top: spades}}
          - {move: this, to: t3, when: {top: hearts}}
          - {move: this, to: t4, when: {top: diamonds}}
