name: Picture Gallery
aliases: [Die Bildgallerie, Mod-3]
family: Picture Gallery
description: >
  Three rows are built up by threes in suit, from the fours, the threes and the twos, until they
  show only kings, queens and jacks. Aces are thrown out to make the first gaps.
source: PySolFC
deck: {copies: 2}
tableau:
  - name: kings
    count: 8
    deal: 1
    capacity: 4
    build: {direction: up, suit: same, step: 3}
    takes: [{cards: four, when: {empty: this}}, {when: {bottom: four}}]
  - name: queens
    count: 8
    deal: 1
    capacity: 4
    build: {direction: up, suit: same, step: 3}
    takes: [{cards: three, when: {empty: this}}, {when: {bottom: three}}]
  - name: jacks
    count: 8
    deal: 1
    capacity: 4
    build: {direction: up, suit: same, step: 3}
    takes: [{cards: two, when: {empty: this}}, {when: {bottom: two}}]
  - {name: heaps, count: 8, deal: 1, build: none, refill: stock}
foundation: {count: 1, base: ace, capacity: 8, build: {direction: same-rank, suit: any}}
stock: {draw-to: heaps}
win: {full: [kings, queens, jacks, foundation]}
display:
  squared: [kings, queens, jacks]
  plan: [kings . f1, queens . s1, jacks, heaps]
