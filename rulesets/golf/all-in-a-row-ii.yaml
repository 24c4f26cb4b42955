name: All in a Row II
description: >
  Collect rising runs from thirteen piles of four, and put each away when you choose. A run may
  start anywhere, but must be at least two cards long.
source: PySolFC, but a finished run is put away by an action and is not dragged
extends: all-in-a-row
cell:
  capacity: unlimited
  build: {direction: up, wrap: true}
  move: none
foundation: {build: none, spaces: none}
actions:
  put-away:
    when: {every: cell, is: {size: {least: 2}}}
    steps: [{move: cell, to: foundation, cards: all}]
