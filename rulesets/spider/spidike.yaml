name: Spidike
family: Spider
description: >
  Spider's moves on an open Klondike tableau. Cards go up to the foundations one by one, and only
  kings fill spaces.
source: PySolFC
tableau:
  count: 7
  deal: rising
  build: {direction: down, suit: any}
  move: runs
  run: {suit: same}
  spaces: king
foundation: {slots: by-suit}
stock: {draw-to: tableau}
