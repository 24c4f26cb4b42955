name: Thirty-Two Cards
family: Carpet
description: >
  Thirty-two cards lie open, and the stock only replaces those that are played. Each suit is built
  once up and once down.
source: PySolFC
deck: {copies: 2}
tableau: {count: 32, deal: 1, capacity: 1, build: none, spaces: none, refill: stock}
foundation:
  - {base: ace, slots: by-suit}
  - {base: king, slots: by-suit, build: {direction: down}}
stock: {draw: none}
display: {columns: 8}
