name: Turncoats
family: Four Seasons
description: >
  Twelve piles build up or down in alternate colours. The stock comes into play only by filling the
  spaces that you make.
source: PySolFC
tableau:
  count: 12
  deal: 1
  build: {direction: up-or-down, suit: alternate}
  spaces: none
  refill: stock
foundation: {slots: by-suit}
stock: {draw: none}
display: {columns: 6, squared: tableau}
