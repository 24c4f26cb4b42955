name: 23 Skidoo
description: >
  Accordion with jumps of two or three places to the left, never one. Two cards are left when you
  win.
source: PySolFC
extends: relaxed-accordion
tableau:
  to: [{left: left}, {left: {left: left}}]
win: {at-most: {cards: 2}}
