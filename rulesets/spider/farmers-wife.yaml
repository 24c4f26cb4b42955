name: Farmer's Wife
description: >
  Three Blind Mice in alternating colours, both for building and for the runs that come off.
source: PySolFC
extends: three-blind-mice
tableau:
  build: {suit: alternate}
foundation:
  build: {suit: alternate}
