name: Flamboyant
family: Fan
description: >
  Each of seventeen cards hides two more, and all become piles that build down in alternating
  colours. Only the place of the odd card can be filled again, with a king.
source: PySolFC, but the piles are numbered in another order
tableau:
  - name: back
    count: 34
    deal: 1
    face-up: none
    build: {direction: down, suit: alternate}
    move: runs
    spaces: none
  - name: front
    count: 17
    deal: 1
    build: {direction: down, suit: alternate}
    move: runs
    spaces: none
  - {count: 1, deal: 1, build: {direction: down, suit: alternate}, move: runs, spaces: king}
foundation: {slots: by-suit}
after:
  - emptied: front
    steps:
      - turn:
          partner:
            [t1, t3, t5, t7, t9, t11, t13, t15, t17, t19, t21, t23, t25, t27, t29, t31, t33]
      - turn:
          partner:
            [t2, t4, t6, t8, t10, t12, t14, t16, t18, t20, t22, t24, t26, t28, t30, t32, t34]
display:
  fanned: back
  plan:
    - . . . . . . . foundation
    - t1-t18
    - t35 . t36 . t37 . t38 . t39 . t40 . t41 . t42 . t43
    - t19-t34
    - t44 . t45 . t46 . t47 . t48 . t49 . t50 . t51 . t52
