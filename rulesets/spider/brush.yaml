name: Brush
description: >
  Spider on ten open piles of four, with a stock that is turned to a waste, one card at a time.
source: PySolFC
extends: relaxed-spider
tableau: {count: 10, deal: 4, face-up: all}
stock: {draw-to: waste}
waste: {}
