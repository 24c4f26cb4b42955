name: Eagle Wing
aliases: [Thirteen Down]
description: >
  A face-down trunk of thirteen feeds eight wings, which build down in suit and hold three cards at
  most.
source: PySolFC
extends: canfield
reserve: {face-up: last}
tableau:
  count: 8
  capacity: 3
  build: {suit: same}
  move: one
stock: {draw: 1}
redeal: {times: 2}
