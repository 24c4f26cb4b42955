name: Cringle
family: Ups and Downs
description: >
  Four piles build down in alternating colours and four build up, to serve foundations that run both
  ways. The stock is turned once.
source: PySolFC
deck: {copies: 2}
tableau:
  - name: falling
    count: 4
    deal: 5
    build: {direction: down, suit: alternate}
    move: runs
    takes: [{single: true}, {from: falling}]
  - name: rising
    count: 4
    deal: 5
    build: {direction: up, suit: alternate}
    move: runs
    takes: [{single: true}, {from: rising}]
foundation:
  - {base: ace, slots: by-suit}
  - {base: king, slots: by-suit, build: {direction: down}}
stock: {draw: 1}
waste: {}
