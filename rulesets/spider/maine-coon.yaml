name: Maine Coon
family: Spider
description: >
  Two decks on only four piles, which build down round the corner regardless of suit. One spare
  place can hold a whole run, and runs from king to ace are taken off.
source: PySolFC
deck: {copies: 2}
tableau: {count: 4, deal: 1, build: {suit: any, wrap: true}, move: runs}
cell:
  capacity: unlimited
  build: none
  receive: many
  move: runs
  run: {direction: down, suit: any, wrap: true}
foundation: {base: king, build: {direction: down, suit: any}, receive: complete}
stock: {draw-to: tableau}
display: {fanned: cell}
