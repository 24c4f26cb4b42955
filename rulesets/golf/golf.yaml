name: Golf
family: Golf
description: >
  Clear seven piles onto one foundation, a rank up or down at a time, and turn a card from the stock
  when you are stuck. Ranks do not wrap.
source: PySolFC
tableau: {count: 7, deal: 5, build: none, spaces: none}
foundation:
  count: 1
  base: any
  deal: 1
  capacity: unlimited
  build: {direction: up-or-down, suit: any, wrap: false}
stock: {draw-to: foundation}
win: {empty: tableau}
