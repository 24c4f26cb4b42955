name: Moojub
family: Numerica
description: >
  Four cards at a time are played to foundations that build up in suit. One that fits none may start
  another, but the suits must take turns.
source: PySolFC
tableau: {count: 4, deal: 1, build: none, spaces: none}
foundation:
  count: 32
  grid: {columns: 4}
  base: any
  slots: any
  takes:
    - when: {filled: this}
    - when:
        filled: earlier
        every: source
        is:
          not:
            any-of:
              - continues: {top: tableau, build: {direction: higher, suit: same}}
              - continues: {top: foundation, build: {direction: up, suit: same, wrap: true}}
  spaces:
    - follows: {top: above, build: {direction: any, suit: same}}
    - when:
        not: {some: above}
        every: source
        is: {not: {continues: {top: foundation, build: {direction: any, suit: same}}}}
stock: {draw-to: tableau}
display:
  squared: foundation
  plan:
    - s1 t1 . f1 f5 f9 f13 f17 f21 f25 f29
    - . t2 . f2 f6 f10 f14 f18 f22 f26 f30
    - . t3 . f3 f7 f11 f15 f19 f23 f27 f31
    - . t4 . f4 f8 f12 f16 f20 f24 f28 f32
