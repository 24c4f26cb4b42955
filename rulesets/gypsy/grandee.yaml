name: Grandee
family: Gypsy
description: >
  Fourteen piles build down in suit one card at a time, and each deal covers them all.
source: PySolFC
deck: {copies: 2}
tableau: {count: 14, deal: 1, build: {suit: same}}
foundation: {slots: by-suit}
stock: {draw-to: tableau}
display: {columns: 7, squared: tableau}
