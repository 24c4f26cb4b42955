name: Lucky Piles
description: Thirteen open piles of four build both ways in suit, and only kings fill spaces.
source: PySolFC
extends: fan
tableau:
  count: 13
  deal: 4
  build: {direction: up-or-down}
