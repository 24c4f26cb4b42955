name: Chequers
description: >
  Twenty-five piles of four build both ways in suit, for foundations that go up from the aces and
  down from the kings. Four spare cards fill the first spaces.
source: PySolFC, but without its click on the stock, which does nothing
extends: fortress-classic
deck: {copies: 2}
tableau: {count: 25, deal: 4, refill: stock}
foundation:
  - {base: ace, slots: by-suit}
  - {base: king, slots: by-suit, build: {direction: down}}
stock: {draw: none}
