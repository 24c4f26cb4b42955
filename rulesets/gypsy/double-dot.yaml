name: Double Dot
family: Gypsy
description: >
  Everything counts in twos: the foundations up from the black aces and red twos, and eight piles
  down. The stock deals a card to every pile.
source: PySolFC
tableau: {count: 8, deal: 1, build: {direction: down, step: 2, wrap: true}, move: runs}
foundation: {base: [AC, AS, 2H, 2D], deal: 1, build: {step: 2}}
stock: {draw-to: tableau}
