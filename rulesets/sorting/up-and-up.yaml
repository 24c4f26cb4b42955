name: Up and Up
description: >
  Ten piles build upwards and round the corner. The stock's top card shows and may be played, and
  you win by using the stock up.
source: PySolFC
extends: trusty-twelve
tableau: {count: 10, build: {direction: up, wrap: true}}
stock: {face-up: top, move: one}
