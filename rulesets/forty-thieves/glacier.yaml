name: Glacier
family: Forty Thieves
description: >
  Cards come two at a time, and both must be placed before the next two. Twelve piles build down
  round the corner, and each foundation takes its suit twice over.
source: PySolFC
deck: {copies: 2}
tableau: {count: 12, deal: 1, build: {suit: any, wrap: true}, move: runs}
foundation: {count: 4, slots: by-suit, capacity: 26}
stock: {draw: 2, draw-when: {empty: waste}}
waste: {}
