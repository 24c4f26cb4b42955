name: Robert
family: Golf
description: >
  No tableau at all: turn the stock three times over, and play what you can onto one foundation, a
  rank up or down. It hardly ever comes out.
source: PySolFC
foundation:
  count: 1
  base: any
  deal: 1
  capacity: unlimited
  build: {direction: up-or-down, suit: any}
stock: {draw: 1}
waste: {}
redeal: {times: 2}
