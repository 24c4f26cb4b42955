name: Heads and Tails
family: Ups and Downs
description: >
  A row of heads builds up and a row of tails builds down. Between them lie eight hidden piles,
  whose cards come into play only by filling a space.
source: PySolFC
deck: {copies: 2}
tableau:
  - {name: heads, count: 8, deal: 1, build: {direction: up, suit: same}, refill: {nearest: reserve}}
  - {name: tails, count: 8, deal: 1, build: {suit: same}, refill: {nearest: reserve}}
reserve: {count: 8, deal: 11, face-up: none, move: none}
foundation:
  - {slots: by-suit}
  - {slots: by-suit, base: king, build: {direction: down}}
display:
  plan: [foundation, heads, reserve, tails]
