name: Saxony
family: Salic Law
description: >
  The stock is dealt over eight piles that never build. Four cells and four piles that build down in
  suit are all the room there is to dig.
source: PySolFC
deck: {copies: 2}
tableau: {count: 4, deal: 1, build: {suit: same}}
reserve: {count: 8, deal: 1}
cell: {count: 4, deal: 1}
foundation: {slots: by-suit}
stock: {draw-to: reserve}
display: {fanned: reserve}
