name: Can Can
description: >
  Thirteen short open piles and three cards in reserve. Runs in alternating colours move together,
  and only kings fill spaces.
source: PySolFC
extends: northwest-territory
reserve: {count: 3}
tableau: {count: 13, deal: rest, face-up: all}
