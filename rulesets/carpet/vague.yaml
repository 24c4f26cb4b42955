name: Vague
family: Carpet
description: >
  Eighteen cards lie open, and the stock replaces each one played. You choose the card that each
  suit's foundation starts from.
source: PySolFC
tableau:
  count: 18
  grid: {columns: 6}
  deal: 1
  capacity: 1
  build: none
  spaces: none
  refill: stock
foundation: {base: any, slots: by-suit}
stock: {draw: none}
