name: Ricochet
description: >
  Three Peaks on four walls that share their corner cards. Between one draw and the next, you may
  never play from the same wall twice running.
source: PySolFC
extends: three-peaks
tableau:
  - name: back layer
    count: 8
    deal: 1
    face-up: top
    build: none
    spaces: none
    covered-by: [
      [t9, t10], [t10, t11], [t12, t13], [t13, t14], [t15, t16], [t16, t17], [t18, t19], [t19, t20],
    ]
  - name: middle layer
    count: 12
    deal: 1
    face-up: top
    build: none
    spaces: none
    covered-by: [
      [t21, t22], [t22, t23], [t23, t24], [t24, t25], [t25, t26], [t26, t27],
      [t27, t28], [t28, t29], [t29, t30], [t30, t31], [t31, t32], [t32, t21],
    ]
  - {name: front layer, count: 12, deal: 1, build: none, spaces: none}
foundation:
  takes:
    - {from: [t1, t2, t9, t10, t11, t22, t23], when: {counter: {north: 0}}}
    - {from: [t3, t4, t12, t13, t14, t25, t26], when: {counter: {east: 0}}}
    - {from: [t5, t6, t15, t16, t17, t28, t29], when: {counter: {south: 0}}}
    - {from: [t7, t8, t18, t19, t20, t31, t32], when: {counter: {west: 0}}}
    - {from: t24, when: {counter: {north: 0, east: 0}}}
    - {from: t27, when: {counter: {east: 0, south: 0}}}
    - {from: t30, when: {counter: {south: 0, west: 0}}}
    - {from: t21, when: {counter: {west: 0, north: 0}}}
counters: {north: 0, east: 0, south: 0, west: 0}
after:
  - {draw: true, steps: [{set: {north: 0, east: 0, south: 0, west: 0}}]}
  - {move: any, steps: [{set: {north: 0, east: 0, south: 0, west: 0}}]}
  - {move: {from: [t1, t2, t9, t10, t11, t21, t22, t23, t24]}, add: {north: 1}}
  - {move: {from: [t3, t4, t12, t13, t14, t24, t25, t26, t27]}, add: {east: 1}}
  - {move: {from: [t5, t6, t15, t16, t17, t27, t28, t29, t30]}, add: {south: 1}}
  - {move: {from: [t7, t8, t18, t19, t20, t30, t31, t32, t21]}, add: {west: 1}}
display:
  plan:
    - . . . t1 t2 . . .
    - . . t9 t10 t11 . . .
    - . . t21 t22 t23 t24 t12 .
    - t8 t20 t32 s1 f1 t25 t13 t3
    - t7 t19 t31 . . t26 t14 t4
    - . t18 t30 t29 t28 t27 . .
    - . . . t17 t16 t15 . .
    - . . . t6 t5 . . .
