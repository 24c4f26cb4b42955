name: Princess Patience
family: Forty Thieves
description: >
  Two blocks of sixteen flank the foundations and build down in suit. A card can leave only when
  nothing lies between it and the middle.
source: PySolFC
deck: {copies: 2}
tableau:
  - count: 16
    deal: 1
    grid: {columns: 4}
    build: {suit: same}
    spaces: {from: waste}
    move-when: {empty: [right, {right: right}, {right: {right: right}}]}
  - count: 16
    deal: 1
    grid: {columns: 4}
    build: {suit: same}
    spaces: {from: waste}
    move-when: {empty: [left, {left: left}, {left: {left: left}}]}
foundation: {slots: by-suit}
stock: {draw: 1}
waste: {}
display:
  squared: tableau
  plan:
    - t1-t4 f1 f2 t17-t20
    - t5-t8 f3 f4 t21-t24
    - t9-t12 f5 f6 t25-t28
    - t13-t16 f7 f8 t29-t32
    - . . . . s1 w1
