name: Gate
family: Canfield
description: >
  Eight rails build in alternating colours between two posts of five cards. A space is filled at
  once from the taller post, or from the waste when both are gone.
source: PySolFC
reserve: {count: 2, deal: 5}
tableau:
  count: 8
  deal: 1
  build: {direction: down, suit: alternate}
  move: runs
foundation: {slots: by-suit}
stock: {draw: 1}
waste: {}
counters:
  tilt: {per-card: {r1: -1, r2: 1}}
after:
  - emptied: tableau
    steps:
      - {move: r2, to: this, when: {counter: {tilt: {least: 1}}}}
      - {move: [r1, waste], to: this, when: {empty: this}}
display:
  fanned: reserve
  plan:
    - s1 w1 foundation
    - r1 t1-t4 r2
    - . t5-t8
