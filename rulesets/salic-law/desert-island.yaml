name: Desert Island
family: Salic Law
description: >
  The stock is dealt over twenty-four piles, and only a space lets a card move aside. Build the aces
  up to the tens; the court cards are left stranded.
source: PySolFC
deck: {copies: 2}
tableau: {count: 24, deal: 1, build: none}
foundation: {slots: by-suit, deal: 1, capacity: 10}
stock: {draw-to: tableau}
win: {full: foundation}
display: {columns: 8, squared: tableau}
