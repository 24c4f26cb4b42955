name: Kilowatt
description: >
  The kings start the foundations, which go round to the queen. Each deal puts three cards on each
  of two reserve piles.
source: PySolFC
extends: busy-aces
reserve: {count: 2, deal: 3}
foundation: {base: king, deal: 1}
stock: {draw: 3, draw-to: reserve}
waste: none
